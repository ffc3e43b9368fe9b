/** Lines and points: what a path and a series have in common. */

/** @import { Bounds, Dots, Entry, Line, Plane, XY } from "./types.js" */
import { grouped, plural } from "../format.js";
import { clamp } from "./measure.js";
import { palette, stamp, strokeAs, writeOver } from "./surface.js";
import { isMarked } from "./tones.js";

/** @typedef {(point: XY) => XY} Place from the panel's units to CSS pixels */

/**
 * @param {Plane} panel
 * @returns {Bounds}
 */
export function boundsOf({ lines, dots, bounds }) {
  if (bounds) return bounds;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { points } of [...lines, ...dots]) {
    for (const [x, y] of points) {
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    }
  }
  return left > right ? [0, 0, 1, 1] : [left, top, right, bottom];
}

/**
 * Round values from `low` to `high`, about `count` of them.
 * @param {number} low
 * @param {number} high
 * @param {number} count
 * @param {boolean} whole whether only whole numbers will do
 */
export function ticks(low, high, count, whole) {
  const rough = (high - low) / Math.max(1, count) || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const round = power * ([1, 2, 5].find((factor) => factor * power >= rough * 0.75) ?? 10);
  const step = whole ? Math.max(1, round) : round;
  const first = Math.ceil(low / step);
  const length = clamp(0, Math.floor(high / step + 1e-9) - first + 1, 100);
  return Array.from({ length }, (_, index) => (first + index) * step || 0);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Line[]} lines
 * @param {Place} place
 */
export function paintLines(pen, lines, place) {
  for (const { points, tone } of lines) {
    pen.beginPath();
    for (const point of points) pen.lineTo(...place(point));
    strokeAs(pen, tone, points.length > 300 ? 0.7 : 1);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Dots[]} dots
 * @param {Place} place
 * @param {XY} size of the canvas, which names are kept within
 * @param {number} [unit] the pixels between whole coordinates, where points should not overlap
 */
export function paintDots(pen, dots, place, [width, height], unit = 0) {
  const { tones, paper, sans } = palette();
  const radiusOf = (/** @type {Dots} */ { points, tone }) => {
    const sparse = clamp(2.2, 30 / Math.sqrt(points.length + 8), isMarked(tone) ? 8 : 5.5);
    return Math.max(sparse, Math.min(unit * 0.55, 8));
  };
  for (const group of dots) {
    const { points, tone } = group;
    const radius = radiusOf(group);
    pen.fillStyle = tones[tone === "dim" || tone === "empty" ? "plain" : tone].fill;
    const halo = points.length <= 60 ? paper : undefined;
    for (const point of points) stamp(pen, tone, ...place(point), radius, halo);
  }
  pen.font = `600 12px ${sans}`;
  pen.textAlign = "left";
  /** @type {Bounds[]} */
  const taken = [];
  // The last group lies on top, so its names have the first choice of place.
  for (const group of dots.toReversed()) {
    group.names.slice(0, group.points.length).forEach((name, index) => {
      const [x, y] = place(group.points[index]);
      const [wide, away] = [pen.measureText(name).width, radiusOf(group) + 3];
      const spot = [0, -13, 13]
        .flatMap((dy) => [x + away, x - away - wide].map((left) => [left, y + dy - 6]))
        .map(([left, top]) => /** @type {Bounds} */ ([left, top, left + wide, top + 12]))
        .filter((box) => box[0] >= 0 && box[1] >= 0 && box[2] <= width && box[3] <= height)
        .find((a) => taken.every((b) => a[0] > b[2] || b[0] > a[2] || a[1] > b[3] || b[1] > a[3]));
      if (!spot) return;
      taken.push(spot);
      writeOver(pen, name, spot[0], spot[1] + 6.5, tones[group.tone].ink);
    });
  }
}

/**
 * @param {Plane} panel
 * @param {Entry["look"]} look of the lines
 * @returns {Entry[]}
 */
export function keyOf({ lines, dots }, look = "line") {
  return [
    ...lines.map(({ label, tone }) => ({ label, tone, look })),
    ...dots.map(({ label, tone }) => ({ label, tone, look: /** @type {const} */ ("mark") })),
  ];
}

/** @param {Plane} panel */
export function describe({ lines, dots }) {
  const told = [...lines, ...dots].filter(({ label, points }) => label && points.length);
  return told
    .slice(0, 12)
    .map(({ label, points }) => {
      const last = `(${points[points.length - 1].map(grouped).join(", ")})`;
      const many = `${plural(points.length, "point")}, the last at`;
      return `${label}: ${points.length > 1 ? many : "at"} ${last}.`;
    })
    .join(" ");
}
