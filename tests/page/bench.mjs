/** A browser's storage with its tabs, and two made-up puzzles, for the desk to work on. */

import { Desk } from "../../web/shell/desk.js";
import { Store } from "../../web/shell/storage.js";

const puzzle = (id) => ({
  id,
  parts: [1, 2],
  parameters: [{ name: "steps", defaults: { 1: 10, 2: 10 } }],
});
export const PUZZLES = [puzzle("2001/1"), puzzle("2002/2")];

/** As in browsers, the quota counts the characters of keys and values. */
export function createStorage(quota = Number.POSITIVE_INFINITY, items = {}) {
  const size = (pairs) => pairs.reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  const storage = Object.create({
    listeners: [],
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem(key, newValue) {
      if (size(Object.entries({ ...storage, [key]: newValue })) > quota) throw new Error("quota");
      storage[key] = newValue;
      for (const listener of storage.listeners) listener({ key, newValue });
    },
    removeItem(key) {
      delete storage[key];
      for (const listener of storage.listeners) listener({ key, newValue: null });
    },
  });
  return Object.assign(storage, items);
}

/** A tab, freshly loaded. `problems` collects what it would say of work that is not saved. */
export function openTab(storage, puzzle = null, chosenBy = "visitor") {
  const store = new Store(() => storage);
  const [desk, problems] = [new Desk(store), []];
  store.onWritten = (_, problem) => problem && problems.push(problem);
  desk.open(puzzle, chosenBy);
  return { store, desk, problems };
}

/** A run that answers both parts of a text that looks real. */
export const answered = (desk) => ({
  looksReal: true,
  params: desk.params,
  outcomes: [1, 2].map((part) => ({ part, answer: "1" })),
});

/** Whole numbers below a bound, the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 64) % bound;
  };
}
