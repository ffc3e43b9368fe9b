/** Small elements that the tab's three steps share. */

import { h } from "../dom.js";

/**
 * @param {number} number
 * @param {string} title
 * @param {string} about
 */
export function stepHeading(number, title, about) {
  return h(
    "div",
    { class: "check-heading" },
    h("span", { class: "check-number", "aria-hidden": "true" }, number),
    h("h3", {}, title),
    h("p", { class: "muted" }, about),
  );
}

/**
 * @param {string} label
 * @param {boolean} [disabled]
 */
export function answerField(label, disabled = false) {
  return h("input", {
    type: "text",
    class: "check-field",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    translate: "no",
    disabled,
  });
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} [id]
 */
export function block(title, text, id) {
  const pre = h("pre", { translate: "no", tabindex: 0, "data-testid": id }, text);
  return h("figure", {}, h("figcaption", {}, title), pre);
}

/**
 * @param {string} title
 * @param {Node[]} contents
 */
export function fold(title, ...contents) {
  const body = h("div", { class: "stack" }, ...contents);
  return h("details", { class: "check-fold" }, h("summary", {}, title), body);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick, classes = "button") {
  return h("button", { class: classes, type: "button", onclick }, label);
}

/**
 * A button that gives way to what it covers.
 * @param {string} label
 * @param {HTMLElement} hidden
 */
export function cover(label, hidden, onShow = () => {}) {
  const shown = button(label, () => {
    shown.replaceWith(hidden);
    onShow();
    hidden.tabIndex = -1;
    hidden.focus();
  });
  return shown;
}

/**
 * How to check a program that is not in Python.
 * @param {string} puzzle
 * @param {number} part
 */
export function runCommand(puzzle, part) {
  const command = `twostars check --run "./my-program" --puzzle ${puzzle} --part ${part}`;
  const about =
    "On your own machine, the twostars command runs any program on hundreds of inputs, and " +
    "shrinks the first that it fails on. Each is on standard input, and in the file {input}.";
  const line = h("pre", { translate: "no", tabindex: 0 }, command);
  return h("div", { class: "stack" }, h("p", {}, about), line);
}
