/** Finds puzzles by title, technique, year or day. */

/** @import { Puzzle } from "../types" */

/** What people type for a technique's name. @type {Record<string, string[]>} */
const SHORT_FOR = {
  bfs: ["breadth", "first"],
  dfs: ["depth", "first"],
  dp: ["dynamic", "programming"],
  crt: ["chinese", "remainder"],
  vm: ["virtual", "machine"],
};

/** @param {string} text */
function words(text) {
  const plain = text.toLowerCase().replace(/['’]s?/g, "");
  return plain.match(/[\p{L}*]+|[1-9]\d*/gu) ?? [];
}

/**
 * Whether a text has the word. A number must be whole; other words may be begun, or be plurals.
 * @param {string} text
 * @param {string} word
 */
function has(text, word) {
  const whole = /\d/.test(word);
  return words(text).some((own) => (whole ? own === word : `${own}s`.startsWith(word)));
}

/**
 * The puzzles that have every word of the query, each with those of its techniques that were asked
 * for. The others stay unsaid, since they are spoilers.
 * @param {Puzzle[]} catalogue
 * @param {string} query
 */
export function search(catalogue, query) {
  const asked = words(query).flatMap((word) =>
    Object.hasOwn(SHORT_FOR, word) ? SHORT_FOR[word] : [word],
  );
  return catalogue.flatMap((puzzle) => {
    const name = `${puzzle.title} ${puzzle.id} day`;
    const rest = asked.filter((word) => !has(name, word));
    const techniques = puzzle.techniques.filter((each) => rest.some((word) => has(each, word)));
    const fits = asked.length && rest.every((word) => has(techniques.join(" "), word));
    return fits ? [{ puzzle, techniques }] : [];
  });
}
