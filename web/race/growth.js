/** Times every approach at rising sizes, for a chart and its table. */

/** @import { Part, ViewContext } from "../types.js" */
/** @import { Lane, Lap } from "./laps.js" */
/** @import { Session } from "./session.js" */
import { fill, h } from "../dom.js";
import { grouped } from "../format.js";
import { createProgressBar } from "../progress-bar.js";
import { createChart } from "./chart.js";
import { runLap } from "./laps.js";
import { resultsFor } from "./records.js";
import { jobButton } from "./toggle.js";
import { time } from "./wording.js";

/** @typedef {{ unit: string, sizes: number[], generated: boolean }} Ladder */
/** @typedef {{ lane: Lane, laps: Lap[] }} Curve its laps are in the order of the sizes */
/**
 * @typedef {object} Measured
 * @property {Ladder} ladder
 * @property {Curve[]} curves
 * @property {number} reached how many of the sizes every approach has had its turn at
 */

const BUDGET = 1.5; // seconds for one approach at one size

/**
 * @param {ViewContext} context
 * @param {Session} session
 * @param {Part} part
 */
export function createGrowth(context, session, part) {
  const { puzzle, text, runner } = context;
  const [progress, results] = [h("div"), h("div", { class: "stack" })];
  const record = resultsFor(context, part);
  let drawn = new AbortController();
  context.signal.addEventListener("abort", () => drawn.abort());

  /** @param {AbortSignal} signal */
  async function measure(signal) {
    const bar = createProgressBar();
    fill(progress, bar.element);
    bar.start("Measuring");
    /** @type {ReturnType<typeof present> | undefined} */
    let show;
    try {
      /** @type {Ladder} */
      const ladder = await runner.call("ladder", { puzzle: puzzle.id, part });
      if (ladder.sizes.length === 1) {
        const size = `${ladder.sizes[0]} ${ladder.unit}`;
        const fixed = `Every input here has ${size}, so part ${part} has no growth to chart.`;
        fill(results, h("p", {}, fixed));
        context.announce(fixed);
        return;
      }
      /** @type {Curve[]} */
      const curves = record.lanes.map((lane) => ({ lane, laps: [] }));
      const measured = { ladder, curves, reached: 0 };
      record.growth = measured;
      show = present(measured);
      for (const size of ladder.sizes) {
        for (const { lane, laps } of curves) {
          signal.throwIfAborted();
          if (laps.at(-1)?.status === "timed-out") continue;
          const request = { puzzle: puzzle.id, text, part, size, budget: BUDGET };
          laps.push(await runLap(runner, lane, request));
          show({ running: true });
        }
        bar.update(++measured.reached, ladder.sizes.length);
      }
      context.announce("The chart is complete. A table of its times follows it.");
    } finally {
      bar.stop();
      fill(progress);
      if (!context.signal.aborted) show?.({ running: false });
    }
  }

  /** @param {Measured} measured */
  function present(measured) {
    const { ladder, curves } = measured;
    drawn.abort();
    drawn = new AbortController();
    const chart = createChart(ladder, curves, drawn.signal);
    const stopped = h("p", { class: "growth-stopped", hidden: true });
    const sheet = h("div", { class: "growth-table", tabindex: 0 });
    const source = ladder.generated ? "on generated inputs" : "on your input, scaled";
    fill(
      results,
      h("p", { class: "muted" }, `Part ${part}, ${source}. A line ends at ${BUDGET} s.`),
      stopped,
      chart.element,
      h("details", {}, h("summary", {}, "The times as a table"), sheet),
    );
    return (/** @type {{ running: boolean }} */ { running }) => {
      const complete = measured.reached === ladder.sizes.length;
      const some = `${measured.reached} of ${ladder.sizes.length} sizes`;
      stopped.textContent = `Stopped after ${some}: the lines are unfinished.`;
      stopped.hidden = running || complete;
      chart.update(complete);
      fill(sheet, table(ladder, curves));
    };
  }

  if (record.growth) present(record.growth)({ running: false });

  const about =
    "Measured time against size, on logarithmic axes. Work in proportion to the size makes a " +
    "line of slope 1; work that grows as its square climbs twice as steeply.";
  const words = { start: "Measure growth", stop: "Stop measuring", look: "" };
  return h(
    "section",
    { class: "stack growth" },
    h("h3", {}, "How the time grows"),
    h("p", { class: "muted" }, about),
    h("div", { class: "row" }, jobButton(session, words, measure)),
    progress,
    results,
  );
}

/**
 * @param {Ladder} ladder
 * @param {Curve[]} curves
 */
function table({ unit, sizes }, curves) {
  /** @param {Lap | undefined} lap */
  const cell = (lap) => {
    if (lap?.status === "finished") return time(lap.seconds);
    if (lap?.status === "timed-out") return `over ${BUDGET} s`;
    return lap?.message ?? "not run";
  };
  const heads = [`Size, in ${unit}`, ...curves.map(({ lane }) => lane.label)];
  const rows = sizes.map((size, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, grouped(size)),
      ...curves.map(({ laps }) => h("td", {}, cell(laps[index]))),
    ),
  );
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...heads.map((name) => h("th", { scope: "col" }, name)))),
    h("tbody", {}, ...rows),
  );
}
