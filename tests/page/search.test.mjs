import assert from "node:assert/strict";
import { test } from "node:test";
import { search } from "../../web/shell/search.js";

const CATALOGUE = [
  { id: "2001/1", title: "Baker's Maze", techniques: ["Dijkstra", "A*", "grid"] },
  { id: "2001/12", title: "Bicycle Race", techniques: ["breadth-first search"] },
  { id: "2002/1", title: "Orbits", techniques: ["cycle"] },
];

for (const [query, expected] of Object.entries({
  " DIJKSTRA ": ["2001/1 Dijkstra"],
  "baker’s ma": ["2001/1"],
  cycles: ["2002/1 cycle"],
  "a*": ["2001/1 A*"],
  BFS: ["2001/12 breadth-first search"],
  "2001 day 01": ["2001/1"],
  "2002 grid": [],
  "(": [],
  constructor: [],
})) {
  test(`a search for “${query}”`, () => {
    const hits = search(CATALOGUE, query);
    const found = hits.map(({ puzzle, techniques }) => [puzzle.id, ...techniques].join(" "));
    assert.deepEqual(found, expected);
  });
}
