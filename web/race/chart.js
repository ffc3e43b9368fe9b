/** The log-log chart of time against size. */

/** @import { Curve, Ladder } from "./growth.js" */
import uPlot from "uplot";
import { fill, h } from "../dom.js";
import { grouped } from "../format.js";
import { clamp } from "../frames/measure.js";
import { palette, stamp } from "../frames/surface.js";
import { mark } from "../frames/tones.js";
import { time } from "./wording.js";

const FITTED = 3; // points at the end of a line that its slope is taken from

/**
 * @param {Ladder} ladder
 * @param {Curve[]} curves which grow between updates
 * @param {AbortSignal} signal
 */
export function createChart({ unit, sizes }, curves, signal) {
  const about = `A log-log chart of time against ${unit}. The table below holds its times.`;
  const holder = h("div", { class: "growth-chart", role: "img", "aria-label": about });
  const key = h("ul", { class: "key growth-key", "aria-label": "Key" });
  const readout = h("p", { class: "muted growth-readout", "aria-hidden": "true" });
  const measured = () =>
    curves.map(({ laps }) =>
      sizes.map((_, at) =>
        laps[at]?.status === "finished" ? Math.max(laps[at].seconds, 1e-6) : null,
      ),
    );
  const room = () => ({
    width: holder.clientWidth,
    height: clamp(260, holder.clientWidth / 2, 420),
  });

  /** @param {uPlot} chart */
  function stampPoints({ ctx, data, valToPos }) {
    curves.forEach(({ lane }, index) => {
      ctx.fillStyle = palette().tones[lane.tone].fill;
      ctx.setLineDash([]);
      sizes.forEach((size, at) => {
        const seconds = data[index + 1][at];
        if (seconds == null) return;
        const [x, y] = [valToPos(size, "x", true), valToPos(seconds, "y", true)];
        stamp(ctx, lane.tone, x, y, 6 * devicePixelRatio, palette().paper);
      });
    });
  }

  /** @param {uPlot} chart */
  function readOut({ cursor: { idx }, data }) {
    if (idx == null) return fill(readout);
    const told = curves.flatMap(({ lane }, index) => {
      const seconds = data[index + 1][idx];
      return seconds ? [h("span", {}, mark(lane.tone), time(seconds))] : [];
    });
    fill(readout, `${grouped(sizes[idx])} ${unit}:`, ...told);
  }

  /** @type {uPlot.Axis} */
  const axis = {
    font: `12px ${palette().sans}`,
    labelFont: `600 13px ${palette().sans}`,
    stroke: () => palette().soft,
    grid: { stroke: () => palette().rule, width: 1 },
    ticks: { show: false },
    filter: (_, splits) => splits,
    splits: (_chart, _axis, low, high) => roundValues(low, high),
  };
  const compact = (/** @type {number} */ size) =>
    size.toLocaleString("en-US", { notation: "compact" });
  const plot = new uPlot(
    {
      ...room(),
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, points: { show: false } },
      scales: {
        x: { time: false, distr: 3, range: [sizes[0] / 1.15, sizes[sizes.length - 1] * 1.15] },
        y: { distr: 3, range: (_, low, high) => [(low ?? 1e-3) / 2, (high ?? 1) * 2] },
      },
      axes: [
        { ...axis, label: `Size, in ${unit}`, size: 30, values: (_, at) => at.map(compact) },
        { ...axis, size: 62, values: (_, at) => at.map((t) => time(t).replace(/\.0+ /, " ")) },
      ],
      series: [
        {},
        ...curves.map(({ lane }) => ({
          stroke: () => palette().tones[lane.tone].fill,
          width: 2.5,
          dash: lane.interpreted ? [6 * devicePixelRatio, 5 * devicePixelRatio] : [],
          spanGaps: true,
          points: { show: false },
        })),
      ],
      hooks: { draw: [stampPoints], setCursor: [readOut] },
    },
    [sizes, ...measured()],
    holder,
  );
  const observer = new ResizeObserver(() => requestAnimationFrame(() => plot.setSize(room())));
  observer.observe(holder);
  const theme = matchMedia("(prefers-color-scheme: dark)");
  theme.addEventListener("change", () => plot.redraw(), { signal });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    plot.destroy();
  });
  return {
    element: h("div", {}, holder, readout, key),
    /** @param {boolean} complete a slope says little until its line has ended */
    update(complete) {
      const lines = measured();
      plot.setData([sizes, ...lines]);
      const items = curves.map(({ lane }, index) => {
        const steepness = complete ? slope(sizes, lines[index]) : null;
        const told = steepness !== null && h("b", {}, ` slope ${steepness.toFixed(1)}`);
        return h("li", {}, mark(lane.tone), h("span", {}, lane.label, told));
      });
      fill(key, ...items);
    },
  };
}

/**
 * Powers of ten within a range, with 2 and 5 times them if the range is short.
 * @param {number} low
 * @param {number} high
 */
function roundValues(low, high) {
  const values = [];
  for (let power = Math.floor(Math.log10(low)); 10 ** power <= high; power++) {
    for (const factor of high / low < 300 ? [1, 2, 5] : [1]) values.push(factor * 10 ** power);
  }
  return values.filter((value) => low <= value && value <= high);
}

/**
 * The slope at a line's end, or null if it has too few points.
 * @param {number[]} sizes
 * @param {(number | null)[]} line
 */
function slope(sizes, line) {
  const points = line.flatMap((seconds, at) => (seconds ? [[sizes[at], seconds]] : []));
  if (points.length < FITTED) return null;
  const [[x0, y0], [x1, y1]] = [points[points.length - FITTED], points[points.length - 1]];
  return Math.round((10 * Math.log(y1 / y0)) / Math.log(x1 / x0)) / 10 || 0;
}
