/** Draws what surrounds the input: the puzzle's heading, what the box holds, earlier versions. */

import { byId, fill, h } from "../dom.js";
import { plural } from "../format.js";
import { findPuzzle, puzzleName } from "../site.js";
import { message } from "./messages.js";
import { isBlank, isTooLarge, spelled } from "./sheets.js";

/** @import { Earlier } from "../types" */
/** @import { Desk } from "./desk.js" */
/** @import { Action } from "./messages.js" */
/** @typedef {(change: () => void) => void} Apply Changes the desk, then draws and solves it. */

/**
 * @param {Desk} desk
 * @param {() => void} detect
 */
export function drawHeading({ puzzle, chosenBy }, detect) {
  document.title = puzzle ? `${puzzleName(puzzle.id)} – Two Stars` : "Two Stars";
  byId("long-run").hidden = puzzle?.longRun === null;
  if (!puzzle) {
    fill(byId("puzzle-title"), "Any puzzle");
    fill(byId("puzzle-about"), "Two Stars tells from your input which one it is.");
    return;
  }
  const [year, day] = puzzle.id.split("/");
  const href = `https://adventofcode.com/${year}/day/${day}`;
  const how = { visitor: "", detection: ", found from your input", chance: ", picked at random" };
  const onclick = (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    detect();
  };
  fill(byId("puzzle-title"), puzzle.title);
  fill(
    byId("puzzle-about"),
    h("span", {}, `${year} day ${day}${how[chosenBy]}`),
    h("a", { href, target: "_blank", rel: "noopener" }, "Read the puzzle"),
    chosenBy === "visitor" && h("a", { href: "#/", onclick }, "Detect instead"),
  );
}

/**
 * @param {Desk} desk
 * @param {Apply} apply
 */
export function drawNotes(desk, apply) {
  const { earlier, input } = desk.saved;
  const tooLarge = "This text is too large to be saved. It will be gone after a reload.";
  fill(
    byId("input-notes"),
    isTooLarge(desk.own) && message("notice", tooLarge),
    desk.loan ? loanNote(desk, desk.loan, input, apply) : draftNote(desk, input, apply),
  );
  byId("earlier").hidden = !earlier.length;
  const restore = (/** @type {Earlier} */ entry) => apply(() => desk.restore(entry));
  fill(byId("earlier-list"), ...earlier.map((entry) => earlierRow(entry, restore)));
}

/**
 * @param {Desk} desk
 * @param {import("./desk.js").Loan} loan
 * @param {import("../types").Sheet | null} input
 * @param {Apply} apply
 */
function loanNote(desk, { about, text, home }, input, apply) {
  const giveBack = () => apply(() => desk.open(home ?? desk.puzzle));
  if (home) return message("notice", about, [[`Back to ${puzzleName(home.id)}`, giveBack]]);
  /** @type {Action[]} */
  const actions = [];
  const hasOwn = !isBlank(desk.own) || text === undefined;
  if (hasOwn && desk.own.text !== input?.text) actions.push(["Back to my own", giveBack]);
  if (input) actions.push(["Back to my input", () => apply(() => desk.backToInput())]);
  return message("notice", about, actions);
}

/**
 * @param {Desk} desk
 * @param {import("../types").Sheet | null} input
 * @param {Apply} apply
 */
function draftNote(desk, input, apply) {
  const { own } = desk;
  const home = input ? desk.puzzle : findPuzzle(own.over);
  if (!home || own.text === input?.text) return null;
  const back = () => {
    if (home !== desk.puzzle) desk.open(home, "detection");
    desk.backToInput();
  };
  /** @type {Action[]} */
  const actions = [["Back to my input", () => apply(back)]];
  if (input && !isBlank(own) && !isTooLarge(own) && own.origin !== "borrowed") {
    actions.push(["Make this my input", () => apply(() => desk.claim())]);
  }
  const kept = `Your input for ${home.id.replace("/", " day ")} is kept.`;
  return message("notice", isBlank(own) ? kept : `This is a draft. ${kept}`, actions);
}

/**
 * @param {Earlier} entry
 * @param {(entry: Earlier) => void} restore
 */
function earlierRow(entry, restore) {
  const when = new Date(entry.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const [kind, text] = described(entry);
  const about = `${kind}, ${plural(text.trim().split("\n").length, "line")}, ${when}`;
  return h(
    "li",
    {},
    h("span", {}, about, h("code", { translate: "no" }, text.trim().slice(0, 80))),
    h(
      "button",
      { class: "button quiet", type: "button", onclick: () => restore(entry) },
      "Restore",
    ),
  );
}

/** @param {Earlier} entry */
function described({ field, value }) {
  if (field === "script") return ["Script", value.source];
  if (field === "params") return ["Parameters", spelled(value)];
  const [kind, changed] = [field === "input" ? "Input" : "Draft", spelled(value.params)];
  return [changed ? `${kind} with ${changed}` : kind, value.text];
}
