/** What each tone looks like apart from its colour, which is in frames.css. */

/** @import { Entry, Key, Tone } from "./types.js" */
import { svg } from "../dom.js";

const disc = (/** @type {number} */ r, sweep = 0) =>
  `M${-r} 0a${r} ${r} 0 1 ${sweep} ${2 * r} 0a${r} ${r} 0 1 ${sweep} ${-2 * r} 0Z`;
const SQUARE = "M-.85-.85h1.7v1.7h-1.7Z";

/** Outlines to fill, within a square from -1 to 1. @type {Record<Tone, string>} */
export const SHAPES = {
  empty: disc(0.6) + disc(0.42, 1),
  dim: disc(0.4),
  plain: "M-.4-.7h.8q.3 0 .3.3v.8q0 .3-.3.3h-.8q-.3 0-.3-.3v-.8q0-.3.3-.3Z",
  solid: SQUARE,
  black: SQUARE,
  white: SQUARE,
  blue: disc(0.8),
  green: "M0-.9 .95.75H-.95Z",
  violet: "M0-1 1 0 0 1-1 0Z",
  gold: "M0-1.05.31-.38 1.05-.29.5.21.65.94 0 .58-.65.94-.5.21-1.05-.29-.31-.38Z",
  good: "M-1 .1-.64-.26-.3.1.64-.84 1-.48-.3.82Z",
  bad: "M-.86-.5-.5-.86 0-.36.5-.86.86-.5.36 0 .86.5.5.86 0 .36-.5.86-.86.5-.36 0Z",
  hot: disc(0.95) + disc(0.64, 1) + disc(0.34),
};

/** A line's width, and its dashes. @type {Record<Tone, [number, number[]]>} */
export const STROKES = {
  empty: [1, [1, 5]],
  dim: [1, []],
  plain: [1.5, []],
  solid: [3, []],
  black: [3, []],
  white: [1, []],
  blue: [2.2, []],
  green: [2, [10, 4]],
  violet: [2, [4, 4]],
  gold: [3.6, []],
  good: [2.8, [14, 4, 1, 4]],
  bad: [2.4, [1, 5]],
  hot: [3.2, [7, 5]],
};

export const TONES = /** @type {Tone[]} */ (Object.keys(SHAPES));

/** Whether a tone draws the eye, and so carries its shape wherever it goes. @param {Tone} tone */
export const isMarked = (tone) =>
  !["empty", "dim", "plain", "solid", "black", "white"].includes(tone);

/**
 * Where a step's action is: at its hot things, or else at the marked ones of which there are fewest.
 * @template T
 * @param {{ tone: Tone, points: T[] }[]} groups
 */
export function actionOf(groups) {
  const marked = groups.filter(({ tone, points }) => isMarked(tone) && points.length);
  const hot = marked.filter(({ tone }) => tone === "hot").flatMap(({ points }) => points);
  marked.sort((a, b) => a.points.length - b.points.length);
  return hot.length ? hot : (marked[0]?.points ?? []);
}

/** @param {Tone} tone */
export function mark(tone) {
  return svg(
    "svg",
    { class: `tone-mark tone-${tone}`, viewBox: "-1.1 -1.1 2.2 2.2", "aria-hidden": "true" },
    svg("path", { d: SHAPES[tone] }),
  );
}

/**
 * The entries of a key whose tones are in use.
 * @param {Key} key
 * @param {Set<Tone>} used
 * @returns {Entry[]}
 */
export function entries(key, used) {
  return /** @type {[Tone, string][]} */ (Object.entries(key))
    .filter(([tone]) => used.has(tone))
    .map(([tone, label]) => ({ label, tone, look: isMarked(tone) ? "mark" : "box" }));
}

/**
 * An item's text, followed by what its tone means.
 * @param {string} text
 * @param {Tone} tone
 * @param {Key} key
 */
export function spoken(text, tone, key) {
  return key[tone] ? `${text} (${key[tone]})` : text;
}
