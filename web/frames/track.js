/** The characters of a grid that stand for track and arrows, drawn so that they join up. */

/** @import { Tone } from "./types.js" */
import { palette } from "./surface.js";
import { isMarked } from "./tones.js";

/** In a unit square. @type {Record<string, string>} */
const RAILS = {
  "-": "M0 .5H1",
  "|": "M.5 0V1",
  "+": "M0 .5H1M.5 0V1",
  "/": "M0 1 1 0",
  "\\": "M0 0 1 1",
  "╱": "M0 1 1 0", // these two never bend to join their neighbours
  "╲": "M0 0 1 1",
  "╭": "M1 .5Q.5 .5 .5 1",
  "╯": "M0 .5Q.5 .5 .5 0",
  "╮": "M0 .5Q.5 .5 .5 1",
  "╰": "M1 .5Q.5 .5 .5 0",
};
/** @type {Record<string, string>} */
const ARROWS = {
  "^": "M.5 0 1 1 .5.75 0 1Z",
  v: "M.5 1 1 0 .5.25 0 0Z",
  "<": "M0 .5 1 0 .75.5 1 1Z",
  ">": "M1 .5 0 0 .25.5 0 1Z",
};

/** @param {string} character */
export const isTrack = (character) => character in RAILS || character in ARROWS;

/**
 * The character at a place, with a slash made into the bend that joins its neighbours.
 * @param {string[]} rows
 * @param {number} x
 * @param {number} y
 */
export function joined(rows, x, y) {
  const character = rows[y][x];
  if (character !== "/" && character !== "\\") return character;
  const level = (/** @type {number} */ dx) => Number("-+<>".includes(rows[y][x + dx] ?? " "));
  const upright = (/** @type {number} */ dy) => Number("|+^v".includes(rows[y + dy]?.[x] ?? " "));
  const dy = character === "/" ? 1 : -1;
  const rightwards = level(1) + upright(dy) - level(-1) - upright(-dy);
  if (!rightwards) return character;
  return (character === "/" ? "╯╭" : "╮╰")[Number(rightwards > 0)];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} character
 * @param {Tone} tone
 * @param {number} side
 */
export function drawTrack(pen, character, tone, side) {
  const colours = palette().tones[tone];
  pen.scale(side, side);
  pen.fillStyle = pen.strokeStyle = isMarked(tone) ? colours.ink : palette().tones.plain.fill;
  pen.lineWidth = Math.max(1 / side, 0.14);
  if (character in ARROWS) pen.fill(new Path2D(ARROWS[character]));
  else pen.stroke(new Path2D(RAILS[character]));
}
