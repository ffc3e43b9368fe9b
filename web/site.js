/** What the build knows: the catalogue, and where the runtime's files are. */

/** @type {import("./types").Site} */
export const SITE = JSON.parse(BUILT_SITE);

/** @param {string | null | undefined} id */
export function findPuzzle(id) {
  return SITE.catalogue.find((puzzle) => puzzle.id === id) ?? null;
}

/**
 * "2020 day 23: Crab Cups"
 * @param {string} id
 */
export function puzzleName(id) {
  return `${id.replace("/", " day ")}: ${findPuzzle(id)?.title}`;
}
