/** The approaches side by side, each with a bar for its measured time. */

/** @import { Part, Problem, ViewContext } from "../types.js" */
/** @import { Lane, Lap } from "./laps.js" */
/** @import { Session } from "./session.js" */
import { fill, h } from "../dom.js";
import { grouped } from "../format.js";
import { mark } from "../frames/tones.js";
import { createProgressBar } from "../progress-bar.js";
import { runLap } from "./laps.js";
import { resultsFor } from "./records.js";
import { jobButton } from "./toggle.js";
import { howFar, time, times, verdict } from "./wording.js";

const BUDGETS = [1, 3, 10, 30, 120]; // seconds
const LONGEST_ANSWER = 60; // characters that are shown

/**
 * @param {ViewContext} context
 * @param {Session} session
 * @param {Part} part
 */
export function createTrack(context, session, part) {
  const { puzzle, text, runner } = context;
  const results = resultsFor(context, part);
  const { lanes, laps } = results;
  const rows = new Map(lanes.map((lane) => [lane, createRow(lane)]));
  const summary = h("p", { class: "race-verdict", "data-testid": "verdict" });
  const scale = h("p", { class: "muted race-scale" });
  const budget = h(
    "select",
    { onchange: ({ target }) => (results.budget = Number(target.value)) },
    ...BUDGETS.map((value) =>
      h("option", { value, selected: value === results.budget }, `${value} s`),
    ),
  );

  /** @param {Lane} lane */
  function createRow(lane) {
    const words = { start: "Run alone", stop: "Stop run", look: "quiet", about: lane.label };
    const alone = jobButton(session, words, async () => {
      results.stopped = false;
      const lap = await run(lane);
      context.announce(`${lane.label}: ${lap.message ?? `finished in ${time(lap.seconds)}.`}`);
    });
    const result = h("div", { class: "lane-result" });
    const element = h(
      "div",
      { class: `lane tone-${lane.tone}`, "data-testid": "lane" },
      h("span", { class: "lane-name" }, mark(lane.tone), lane.mode || "Python"),
      result,
      alone,
    );
    return { element, result };
  }

  /**
   * @param {Lane} lane
   * @param {number} [seconds] its budget
   */
  async function run(lane, seconds) {
    const bar = createProgressBar();
    laps.delete(lane);
    showResults();
    fill(/** @type {HTMLElement} */ (rows.get(lane)?.result), bar.element);
    bar.start(lane.label);
    try {
      const request = {
        puzzle: puzzle.id,
        text,
        part,
        params: context.params(part),
        budget: seconds,
      };
      const lap = await runLap(runner, lane, request, (share) => bar.update(share, 1));
      laps.set(lane, lap);
      return lap;
    } catch (error) {
      if (/** @type {Problem} */ (error).kind === "cancelled") {
        laps.set(lane, { status: "stopped", seconds: 0 });
      }
      throw error;
    } finally {
      bar.stop();
      showResults();
    }
  }

  /** @param {AbortSignal} signal */
  async function race(signal) {
    laps.clear();
    results.stopped = false;
    try {
      for (const lane of lanes) {
        signal.throwIfAborted();
        await run(lane, results.budget);
      }
    } catch (error) {
      results.stopped = true;
      showResults();
      throw error;
    }
    context.announce(summary.textContent);
  }

  function showResults() {
    const timed = [...laps.values()].filter((lap) => !lap.message && lap.status !== "stopped");
    const finished = timed.filter((lap) => lap.status === "finished");
    const complete = lanes.every((lane) => (laps.get(lane)?.status ?? "stopped") !== "stopped");
    const fastest = complete ? Math.min(...finished.map((lap) => lap.seconds)) : 0;
    const axis = logAxis(timed.flatMap((lap) => [lap.seconds, lap.estimate ?? lap.seconds]));
    for (const [lane, { element, result }] of rows) {
      const lap = laps.get(lane);
      element.dataset.status = lap?.status ?? "";
      if (!lap) fill(result, ...bare(results.stopped ? "Not run." : ""));
      else if (lap.status === "stopped") fill(result, ...bare("Stopped before its end."));
      else if (lap.message) fill(result, refusal(lap));
      else fill(result, bars(lap, axis), outcome(lane, lap, fastest));
    }
    summary.textContent = lanes.length > 1 ? verdict([...laps], lanes.length, results.stopped) : "";
    const estimated = timed.some((lap) => lap.estimate)
      ? " Stripes are estimated, not measured; a search that ends early would take less."
      : "";
    scale.textContent = timed.length
      ? `Bars start at ${time(10 ** axis.low)}, and each mark is ten times the last.${estimated}`
      : "";
  }

  const cards = puzzle.approaches.map((approach) => {
    const own = [...rows].filter(([lane]) => lane.approach === approach);
    const usual = approach === puzzle.approaches.at(-1) && puzzle.approaches.length > 1;
    return h(
      "li",
      { class: "approach" },
      h(
        "div",
        {},
        h(
          "h3",
          {},
          approach.title,
          usual && " ",
          usual && h("span", { class: "usual" }, "default"),
        ),
        h("p", { class: "approach-cost" }, approach.cost),
        h("p", { class: "muted" }, approach.about),
      ),
      h(
        "div",
        { class: "lanes" },
        ...own.map(([, row]) => row.element),
        !own.length && h("p", { class: "muted" }, `Only for part ${approach.parts[0]}.`),
      ),
    );
  });
  showResults();
  const words = { start: "Race", stop: "Stop race", look: "primary" };
  return {
    controls:
      lanes.length > 1
        ? [
            jobButton(session, words, race),
            h("label", { class: "race-budget" }, "Time for each ", budget),
          ]
        : [h("span", { class: "muted" }, "The plain way is already the best, so it has no rival.")],
    element: h("div", {}, h("ol", { class: "approaches" }, ...cards), summary, scale),
  };
}

/** A lane with no time to show. @param {string} why */
const bare = (why) => [h("div", { class: "lane-track" }), why && h("p", { class: "muted" }, why)];

/** Whole powers of ten round some times. @param {number[]} seconds */
function logAxis(seconds) {
  const powers = seconds.map((value) => Math.log10(Math.max(value, 1e-6)));
  const low = Math.floor(Math.min(...powers) - 0.3);
  return { low, length: Math.ceil(Math.max(...powers)) - low };
}

/**
 * @param {Lap} lap
 * @param {{ low: number, length: number }} axis
 */
function bars({ seconds, estimate }, { low, length }) {
  const bar = (/** @type {string} */ name, /** @type {number} */ value) => {
    const element = h("span", { class: name });
    element.style.width = `${((Math.log10(Math.max(value, 1e-6)) - low) / length) * 100}%`;
    return element;
  };
  const track = h(
    "div",
    { class: "lane-track" },
    estimate ? bar("lane-estimate", estimate) : null,
    bar("lane-measured", seconds),
  );
  track.style.setProperty("--decade", `${100 / length}%`);
  return track;
}

/**
 * @param {Lane} lane
 * @param {Lap} lap
 * @param {number} fastest the time to compare with, or 0
 */
function outcome(lane, lap, fastest) {
  if (lap.status === "timed-out") return h("p", {}, howFar(lap));
  const answer = `${lap.answer}`;
  const ratio = fastest && lap.seconds / fastest;
  const remarks = [
    ratio >= 1.1 && `${times(ratio)} the fastest`,
    (lap.runs ?? 1) > 1 && `timed over ${grouped(lap.runs ?? 1)} runs`,
    lane.mode === "compiled" && lap.engine === "python" && "no kernel ran",
  ];
  return h(
    "p",
    {},
    h("b", {}, time(lap.seconds)),
    " ",
    h("span", { class: "muted" }, remarks.filter(Boolean).join(", ")),
    " ",
    h(
      "code",
      { translate: "no" },
      answer.length > LONGEST_ANSWER ? `${answer.slice(0, LONGEST_ANSWER)}…` : answer,
    ),
  );
}

/** @param {Lap} lap */
function refusal({ status, message }) {
  const lead = status === "unsuited" ? "Its precondition fails. " : "No answer. ";
  return h("p", {}, h("b", {}, lead), message);
}
