/** Small sums that the renderers share. */

/**
 * The greatest measure of any item, or 0. Unlike a spread, it takes any number of items.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 */
export function most(items, measure) {
  return items.reduce((best, item) => Math.max(best, measure(item)), 0);
}

/**
 * @param {number} low
 * @param {number} value
 * @param {number} high
 */
export function clamp(low, value, high) {
  return Math.max(low, Math.min(value, high));
}

/** The width of a monospaced character, as a share of the font's size. */
export const CHARACTER = 0.61;
