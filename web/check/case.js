/** Shows one input, with the right answer beside another. */

import { h } from "../dom.js";
import { grouped, plural } from "../format.js";
import { copyButton } from "../shell/messages.js";
import { block, button, cover } from "./parts.js";

/** @import { Comparison } from "./types" */
/**
 * @typedef {object} Showing
 * @property {boolean} covered
 * @property {(input: string) => void} watch
 * @property {string} [title] of the input
 * @property {string} [whose] heads the other answer
 * @property {boolean} [harmless] the input cannot hold the visitor's answer
 */

const NARROW = 32; // characters that fit on a phone

/**
 * @param {Comparison} compared
 * @param {Showing} showing
 */
export function comparison(compared, showing) {
  const { covered, watch, title = "Input", whose = "Your script", harmless } = showing;
  const { input } = compared;
  const shown = inputBlock(title, input, "counterexample");
  const tools = h(
    "div",
    { class: "row" },
    button("Watch this input", () => watch(input)),
    takeAway(input),
  );
  // An input that was shrunk from the visitor's own may be little more than its answer.
  const offer = button("Show the input", () => {
    uncover();
    shown.querySelector("pre")?.focus();
  });
  const why = h("p", { class: "muted" }, "The input is covered, as it may hold your answer.");
  const veil = covered && !harmless && h("div", { class: "stack" }, why, h("div", {}, offer));
  tools.hidden = Boolean(veil);
  function uncover() {
    if (veil) veil.replaceWith(shown);
    tools.hidden = false;
  }
  const beside = h("div", { class: "stack" }, answers(compared, whose, covered, uncover), tools);
  return h("div", { class: "check-case" }, veil || shown, beside);
}

/**
 * @param {Comparison} compared
 * @param {string} whose
 * @param {boolean} covered
 * @param {() => void} [onShow]
 */
export function answers({ expected, got }, whose, covered, onShow) {
  const value = (/** @type {string} */ text, /** @type {string} */ id) =>
    h("code", { translate: "no", "data-testid": id }, text);
  const right = value(expected, "expected");
  const ours = covered ? cover("Show it", right, onShow) : right;
  return h(
    "dl",
    { class: "check-answers" },
    h("div", {}, h("dt", {}, "Right answer"), h("dd", {}, ours)),
    h("div", {}, h("dt", {}, whose), h("dd", {}, got ? value(got, "got") : "No answer")),
  );
}

/**
 * @param {string} title
 * @param {string} input
 * @param {string} id
 */
export function inputBlock(title, input, id) {
  const rows = input.replace(/\n$/, "").split("\n");
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const wide = width > NARROW ? `, ${grouped(width)} characters wide` : "";
  return block(`${title}, ${plural(rows.length, "line")}${wide}`, input, id);
}

/**
 * Buttons to copy an input and to download it. The file is not called input.txt, as the visitor's is.
 * @param {string} input
 */
export function takeAway(input, name = "failing-input.txt") {
  const download = () => {
    const href = URL.createObjectURL(new Blob([input], { type: "text/plain" }));
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const copy = copyButton("Copy this input", () => input);
  return h("div", { class: "row" }, copy, button("Download", download, "button quiet"));
}
