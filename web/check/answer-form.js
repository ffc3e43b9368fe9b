/** Check my answer. The worker compares the two, and ours never reaches the page. */

import { fill, h } from "../dom.js";
import { createProgressBar } from "../progress-bar.js";
import { ExplanationView, explain } from "./explanation.js";
import { answerField, button, stepHeading } from "./parts.js";

/** @type {Record<string, string>} */
const WORDS = {
  right: "✓ That is right.",
  "too-high": "↑ That is too high.",
  "too-low": "↓ That is too low.",
  wrong: "✗ That is wrong.",
};

/**
 * @param {import("../types").ViewContext} context
 * @param {import("./turns.js").Turns} turns
 */
export function answerForm(context, turns) {
  const none = !context.text;
  const field = answerField("Your answer", none);
  const submit = h("button", { class: "button", disabled: none }, "Check my answer");
  const stop = button("Stop", clear);
  const result = h("p", { class: "check-comparison", role: "status", "data-testid": "comparison" });
  const why = h("div", { class: "stack" });
  const bar = createProgressBar();
  /** @type {import("./turns.js").Turn | null} */
  let turn = null;
  /** @type {import("./types").Explanation} */
  let explanation = {};

  function rest() {
    if (document.activeElement === stop) submit.focus();
    stop.hidden = true;
    bar.stop();
  }

  function clear() {
    turn?.end();
    [turn, explanation] = [null, {}];
    rest();
    fill(result);
    fill(why);
  }

  function redraw() {
    const { puzzle, part, covered } = context;
    const watch = (/** @type {string} */ input) => context.visit("watch", input, puzzle.id, part);
    const view = new ExplanationView({ covered, watch });
    view.add(explanation);
    fill(why, ...(explanation.mistake ? [view.mistake, view.working] : []));
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    clear();
    if (!field.value.trim())
      return fill(result, "Type your answer first.").removeAttribute("data-is");
    const [mine, { puzzle, text, part }] = [turns.begin(), context];
    const params = context.params(part);
    const request = { puzzle: puzzle.id, text, part, params, answer: field.value };
    turn = mine;
    stop.hidden = false;
    bar.start("Working out the answer");
    const reply = await mine
      .ask("check_answer", request, ({ done, total }) => bar.update(done, total))
      .catch((problem) => context.report(problem));
    if (turn !== mine) return;
    rest();
    if (!reply) return;
    const { comparison, advice } = reply;
    fill(result, WORDS[comparison], advice && ` ${advice}`).dataset.is = comparison;
    if (comparison === "right") return;
    await explain(context, mine, request, (piece) => {
      Object.assign(explanation, piece);
      redraw();
    });
  }

  field.oninput = clear;
  stop.hidden = true;
  const about = none
    ? "Paste your input above first. You learn what is wrong with your answer, without seeing ours."
    : "Learn whether it is too high or too low, and which known mistake gives it, without seeing ours.";
  const element = h(
    "form",
    { class: "stack check-answer", onsubmit },
    stepHeading(1, "Type your answer", about),
    h("div", { class: "row" }, field, submit, stop, result),
    bar.element,
    why,
  );
  return { element, clear, redraw };
}
