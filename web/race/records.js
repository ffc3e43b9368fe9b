/** What has been measured on the latest input, which outlasts the view. */

/** @import { Part, ViewContext } from "../types.js" */
/** @import { Measured } from "./growth.js" */
/** @import { Lane, Lap } from "./laps.js" */
import { lanesOf } from "./laps.js";

/**
 * @typedef {object} Results one part's, under one set of parameters
 * @property {Lane[]} lanes
 * @property {Map<Lane, Lap>} laps
 * @property {number} budget seconds for each lane of a race
 * @property {boolean} stopped whether the latest race was cut short
 * @property {Measured} [growth]
 */

const BUDGET = 3;

/** @type {Map<string, Results>} */
const records = new Map();
let recordedText = "";

/**
 * @param {ViewContext} context
 * @param {Part} part
 * @returns {Results}
 */
export function resultsFor({ puzzle, text, params }, part) {
  if (text !== recordedText) records.clear();
  recordedText = text;
  const key = JSON.stringify([puzzle.id, part, params(part)]);
  const results = records.get(key) ?? {
    lanes: lanesOf(puzzle, part),
    laps: new Map(),
    budget: BUDGET,
    stopped: false,
  };
  records.set(key, results);
  return results;
}
