/** A sheet is a text with the constants that were set for it. These are the plain facts on one. */

/** @import { Changes, Earlier, Part, Puzzle, Saved, Sheet } from "../types" */

/** The longest real inputs have about 180,000. */
const MOST_KEPT_CHARACTERS = 500_000;
/** Of each field, so that no number of drafts pushes out an input or a script. */
const MOST_EARLIER = 10;

/** @type {Sheet} */
export const BLANK = { text: "", params: {} };

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Sheet} sheet */
export const isBlank = ({ text }) => !text.trim();

/** @param {Sheet} sheet */
export const isTooLarge = ({ text }) => text.length > MOST_KEPT_CHARACTERS;

/**
 * Whether so much of a text went or came at once that this is another text, not an edit.
 * @param {string} before
 * @param {string} after
 */
export function isAnother(before, after) {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const changed = Math.max(before.length, after.length) - head - tail;
  return changed > Math.max(1, before.length / 2);
}

/**
 * Of any parameters, those that the puzzle has and that differ from their defaults.
 * @param {Puzzle} puzzle
 * @param {Changes} given
 */
export function changesFor(puzzle, given) {
  /** @type {Changes} */
  const changes = {};
  for (const part of puzzle.parts) {
    for (const { name, defaults } of puzzle.parameters) {
      const value = given[part]?.[name];
      if (part in defaults && typeof value === "number" && value !== defaults[part]) {
        changes[part] = { ...changes[part], [name]: value };
      }
    }
  }
  return changes;
}

/**
 * "workers=2, base_seconds=0"
 * @param {Changes} changes
 * @param {Part[]} [parts]
 */
export function spelled(changes, parts = [1, 2]) {
  const pairs = parts.flatMap((part) => Object.entries(changes[part] ?? {}));
  return [...new Set(pairs.map((pair) => pair.join("=")))].join(", ");
}

/**
 * A record with one more earlier version.
 * @template {Earlier["field"]} F
 * @param {Saved} saved
 * @param {F} field
 * @param {Extract<Earlier, {field: F}>["value"]} value
 * @returns {Saved}
 */
export function shelved(saved, field, value) {
  const entry = /** @type {Earlier} */ ({ field, value, at: Date.now() });
  const earlier = [
    entry,
    ...saved.earlier.filter((e) => e.field !== field || !same(e.value, value)),
  ];
  const surplus = earlier.filter((each) => each.field === field).slice(MOST_EARLIER);
  return { ...saved, earlier: earlier.filter((each) => !surplus.includes(each)) };
}
