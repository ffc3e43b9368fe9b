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

/**
 * The point nearest to the points' mean, which may itself lie where there are none.
 * @param {import("./types.js").XY[]} points
 */
export function middlemost(points) {
  const [x, y] = [0, 1].map(
    (axis) => points.reduce((sum, at) => sum + at[axis], 0) / points.length,
  );
  const away = (/** @type {number[]} */ at) => Math.hypot(at[0] - x, at[1] - y);
  return points.length ? points.reduce((a, b) => (away(b) < away(a) ? b : a)) : null;
}

/** The width of a monospaced character, as a share of the font's size. */
export const CHARACTER = 0.61;
