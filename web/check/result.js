/** Shows the report on a script. */

import { h } from "../dom.js";
import { duration, grouped } from "../format.js";
import { comparison } from "./case.js";
import { packageFor } from "./packages.js";
import { block, button, fold, runCommand } from "./parts.js";

/** @import { Growth, Pointer, Remark, Report } from "./types" */
/**
 * @typedef {object} Actions
 * @property {boolean} covered
 * @property {string} command the same check, for a terminal
 * @property {string} notes the address of the puzzle's notes
 * @property {(input: string) => void} watch
 * @property {(line: number) => void} showLine
 * @property {(pointer: Pointer) => void} point
 * @property {(seconds: number) => void} wait
 * @property {(name: string) => void} install
 * @property {() => void} addHelpers
 * @property {() => void} tryByHand
 */

export const VERDICTS = {
  agrees: "Agrees",
  wrong: "Wrong",
  crashed: "Crashed",
  "too-slow": "Too slow",
  unreadable: "Unreadable",
};
const MARKS = { agrees: "✓", wrong: "✗", crashed: "!", "too-slow": "…", unreadable: "?" };

/**
 * @param {Report} report
 * @param {Actions} actions
 * @param {import("./explanation.js").ExplanationView} explanation
 */
export function result(report, actions, explanation) {
  const { verdict, crash, growth, reason } = report;
  const needs = reason === "missing" || reason === "unable" || reason === "language";
  const title = needs ? `Cannot run ${reason === "missing" ? "yet" : "here"}` : VERDICTS[verdict];
  const head = h(
    "header",
    {},
    h("span", { class: "check-mark", "aria-hidden": "true" }, MARKS[verdict]),
    h("div", {}, h("h4", { "data-testid": "verdict" }, title), h("p", {}, report.message)),
  );
  const own = report.own && { title: "Your input", harmless: true };
  const line = crash?.line ?? report.line;
  return h(
    "section",
    { class: "check-result stack", "data-verdict": verdict, "aria-label": "Result", tabindex: -1 },
    head,
    !needs && reading(report),
    crash && !needs && block("Traceback", crash.traceback),
    growth && growthTable(growth),
    report.hint &&
      h("p", {}, report.hint, " ", h("a", { href: actions.notes }, "The notes have a hint"), "."),
    Boolean(line || growth) &&
      h(
        "div",
        { class: "row" },
        line ? button(`Show line ${line}`, () => actions.showLine(line)) : null,
        growth && button("Give it more time", () => actions.wait(5 * report.patience)),
      ),
    explanation.mistake,
    verdict !== "agrees" && !reason && comparison(report, { ...actions, ...own }),
    explanation.working,
    reason === "language" && otherWays(report, actions),
    reason === "missing" && missing(report.module ?? "", actions),
    reason === "unable" && commandLine(actions.command),
    !needs && reason !== "no-input" && output(report, actions),
    ...report.remarks.map((each) => remark(each, actions)),
  );
}

const BASES = {
  label: "its labelled line",
  last: "its last values",
  pointer: "the line you chose",
};

/**
 * Which part was checked, by which line, and which part was not.
 * @param {Report} report
 */
function reading({ part, read, scope }) {
  const line = read && h("code", { translate: "no", "data-testid": "read" }, read.text.trim());
  const how = read ? `was read from ${BASES[read.basis]}: ` : "was checked. ";
  return h(
    "p",
    { class: "check-reading" },
    `Part ${part} ${how}`,
    line,
    scope && h("span", { class: "muted" }, scope),
  );
}

/**
 * @param {Report} report
 * @param {Actions} actions
 */
function otherWays({ puzzle, part }, actions) {
  return h(
    "div",
    { class: "stack" },
    h("p", {}, "You can run it yourself on a few small inputs, and compare its answers here."),
    h("div", { class: "row" }, button("Try small inputs", actions.tryByHand)),
    runCommand(puzzle, part),
  );
}

/** @param {string} command */
export function commandLine(command) {
  return h(
    "div",
    { class: "stack" },
    h("p", {}, "The command line checks it with your own Python and its packages:"),
    h("pre", { translate: "no", tabindex: 0 }, command),
  );
}

/**
 * @param {Remark} remark
 * @param {Actions} actions
 */
function remark({ message, input, expected = "", got = null }, actions) {
  const compared = input && comparison({ input, expected, got }, actions);
  const shown =
    compared && (input.split("\n").length > 11 ? fold("The input", compared) : compared);
  return h("div", { class: "check-remark stack" }, h("p", {}, message), shown);
}

/**
 * What it printed. Each line can be pointed at as the answer's.
 * @param {Report} report
 * @param {Actions} actions
 */
function output({ output: lines = [], verdict }, actions) {
  if (!lines.length) return null;
  const items = lines.map(({ text, pointer, read }) => {
    const onclick = () => actions.point(pointer);
    const choice = h("button", { type: "button", disabled: !pointer, onclick }, text);
    if (read) choice.ariaCurrent = "true";
    return h("li", {}, choice);
  });
  const folded = fold(
    verdict === "unreadable"
      ? "What it printed"
      : "What it printed: is the answer on another line?",
    h("p", { class: "muted" }, "Choose the line that holds the answer, to check again by that."),
    h("ol", { class: "check-output", translate: "no" }, ...items),
  );
  folded.open = verdict === "unreadable";
  return folded;
}

/**
 * @param {string} module
 * @param {Actions} actions
 */
function missing(module, actions) {
  const name = packageFor(module);
  const field = h("input", { type: "text", value: name, "aria-label": "Package", translate: "no" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    actions.install(field.value.trim());
  };
  return h(
    "form",
    { class: "stack", onsubmit },
    h("p", {}, "If that is a module of your own, add its file."),
    h("div", { class: "row" }, button(`Add ${module}.py`, actions.addHelpers)),
    h("p", {}, "If it is a package, it can be downloaded from PyPI."),
    h("div", { class: "row" }, field, h("button", { class: "button" }, "Install from PyPI")),
  );
}

/** @param {Growth} growth */
function growthTable({ unit, rows }) {
  const longest = Math.max(...rows.map((row) => row.theirs));
  const timed = (/** @type {number} */ seconds, prefix = "") => {
    const bar = h("span", { class: "check-bar" });
    bar.style.width = `${(100 * Math.log1p(seconds * 1e4)) / Math.log1p(longest * 1e4)}%`;
    return h("td", {}, prefix + duration(seconds), bar);
  };
  const heads = [`Size, in ${unit}`, "Your script", "Ours"].map((x) =>
    h("th", { scope: "col" }, x),
  );
  const body = rows.map(({ size, theirs, finished, ours }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, grouped(size)),
      timed(theirs, finished ? "" : "stopped at "),
      timed(ours),
    ),
  );
  return h(
    "table",
    { class: "check-growth" },
    h("caption", {}, "Measured times. The bars are on a logarithmic scale."),
    h("thead", {}, h("tr", {}, ...heads)),
    h("tbody", {}, ...body),
  );
}
