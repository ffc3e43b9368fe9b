/** The one place that decides whether a text is the visitor's real input, and what earns a star. */

import { isTooLarge, shelved, spelled } from "./sheets.js";

/** @import { Changes, Outcome, Part, Saved, Sheet } from "../types" */
/** @typedef {keyof typeof DOUBTS} Doubt */
/**
 * What solving a text showed.
 * @typedef {object} Run
 * @property {boolean} looksReal Python's word on the text's form
 * @property {Changes} params the changed constants that it ran with
 * @property {Outcome[]} outcomes
 */
/** @typedef {{doubt: Doubt | null, stars: Part[]}} Standing No doubt means: the real input. */

/** Each completes "No star: …". */
export const DOUBTS = {
  borrowed: "this input is borrowed, not your own",
  example: "this file is named as an example",
  unlike: "this looks like an example or a part of an input",
  refused: "a part has no answer, so the input may be damaged",
  unconfirmed: "confirm first which puzzle this is",
  second: "this is not the input that is saved as yours",
};

/** Errors of these kinds are the text's fault, not the device's. */
const FAULTS = ["input", "no-answer"];

/**
 * @param {Sheet} sheet
 * @param {Sheet | null} input
 */
const isInput = (sheet, input) => sheet.text.trimEnd() === input?.text.trimEnd();

/**
 * @param {Sheet} sheet
 * @param {Sheet | null} input the one that is saved for the puzzle
 * @param {Run} run
 * @returns {Doubt | null}
 */
function doubtAbout(sheet, input, { looksReal, outcomes }) {
  if (sheet.origin) return sheet.origin;
  if (!looksReal || isTooLarge(sheet)) return "unlike";
  if (outcomes.some(({ error }) => error && FAULTS.includes(error.kind))) return "refused";
  if (isInput(sheet, input)) return null;
  if (sheet.lookAlikes?.length) return "unconfirmed";
  return input && !input.unchecked ? "second" : null;
}

/**
 * A record with this sheet as its input. Another that was there becomes an earlier version.
 * @param {Saved} saved
 * @param {Sheet} sheet
 * @returns {Saved}
 */
export function adopted(saved, sheet) {
  const { input, draft } = saved;
  const kept = input && !isInput(sheet, input) ? shelved(saved, "input", input) : saved;
  const wasDraft = draft?.text === sheet.text;
  const { text, params } = (wasDraft && draft) || (isInput(sheet, input) && input) || sheet;
  return { ...kept, input: { text, params }, draft: wasDraft ? null : draft };
}

/**
 * Judge a solved text. If it is the real input, save it as that, with the stars that it earned.
 * @param {import("./storage.js").Store} store
 * @param {string} id
 * @param {Sheet} sheet
 * @param {Run} run
 * @returns {Standing}
 */
export function settle(store, id, sheet, run) {
  const doubt = doubtAbout(sheet, store.load(id).input, run);
  const answered = run.outcomes.filter(({ error }) => !error).map(({ part }) => part);
  if (doubt || !answered.length) return { doubt, stars: [] };
  const stars = answered.filter((part) => !run.params[part]);
  store.update(id, (saved) => ({
    ...adopted(saved, sheet),
    stars: [...new Set([...saved.stars, ...stars])],
  }));
  return { doubt, stars };
}

/**
 * What a file's path says of its text. Some examples have the very form of a real input.
 * @param {string} path
 * @returns {Sheet["origin"]}
 */
export function originOf(path) {
  const inExamples = /(?:^|\/)(?:ex|s)amples?\//i.test(path);
  const named = /(?:(?:ex|s)ample|(?<![a-z])test)[^/]*$/i.test(path);
  return inExamples || named ? "example" : undefined;
}

/**
 * What must be said beside a result that is not for the visitor's own text with the real constants.
 * @param {Sheet} sheet
 * @param {Part[]} [parts]
 */
export function caveat({ origin, params }, parts) {
  const changed = spelled(params, parts);
  const sentences = [
    origin === "borrowed" && "For a borrowed input, not your own.",
    changed && `With changed constants: ${changed}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
