/** Check my answer. The worker compares the two, and ours never reaches the page. */

import { fill, h } from "../dom.js";
import { createProgressBar } from "../progress-bar.js";
import { problemOf } from "../runner.js";

/** @type {Record<string, string>} */
const WORDS = {
  right: "✓ That is right.",
  "too-high": "↑ That is too high.",
  "too-low": "↓ That is too low.",
  wrong: "✗ That is wrong.",
};

/**
 * @param {import("../types").ViewContext} context
 * @param {() => void} onStart called before the worker is asked
 */
export function answerForm(context, onStart) {
  const none = !context.text;
  const field = h("input", {
    type: "text",
    "aria-label": "Your answer",
    placeholder: "Your answer",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    translate: "no",
    disabled: none,
  });
  const submit = h("button", { class: "button", disabled: none }, "Check my answer");
  const onclick = () => {
    clear();
    submit.focus();
  };
  const stop = h("button", { class: "button", type: "button", hidden: true, onclick }, "Stop");
  const result = h("p", { class: "check-comparison", role: "status", "data-testid": "comparison" });
  const bar = createProgressBar();
  let asked = 0;

  function clear() {
    asked++;
    if (!stop.hidden) context.runner.cancel();
    stop.hidden = true;
    bar.stop();
    fill(result);
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    clear();
    if (!field.value.trim())
      return fill(result, "Type your answer first.").removeAttribute("data-is");
    onStart();
    const [mine, { puzzle, text, part }] = [asked, context];
    const request = { puzzle: puzzle.id, text, part, params: context.params(part) };
    stop.hidden = false;
    bar.start("Working out the answer");
    await context.runner.free();
    if (mine !== asked) return;
    try {
      const { comparison, advice } = await context.runner.call(
        "check_answer",
        { ...request, answer: field.value },
        ({ done, total }) => bar.update(done, total),
      );
      const words = advice ? `${WORDS[comparison]} ${advice}` : WORDS[comparison];
      if (mine === asked) fill(result, words).dataset.is = comparison;
    } catch (error) {
      const problem = problemOf(error);
      if (problem) context.report(problem);
    }
    if (mine !== asked) return;
    if (document.activeElement === stop) submit.focus();
    stop.hidden = true;
    bar.stop();
  }

  field.oninput = clear;
  const about = none
    ? "Paste your input above, and learn whether your answer is right without seeing ours."
    : "Learn whether it is right, too high or too low, without seeing ours.";
  const element = h(
    "form",
    { class: "stack check-answer", onsubmit },
    h("div", {}, h("h3", {}, "Your answer"), h("p", { class: "muted" }, about)),
    h("div", { class: "row" }, field, submit, stop, result),
    bar.element,
  );
  return { element, clear };
}
