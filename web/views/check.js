/** Help for someone who is stuck, from the least effort to the most: answer, small inputs, code. */

import { answerForm } from "../check/answer-form.js";
import { CodePanel } from "../check/code-panel.js";
import { Ladder } from "../check/ladder.js";
import { Turns } from "../check/turns.js";
import { fill, h } from "../dom.js";
import { partPicker } from "../part-picker.js";

const FIELDS = "input, textarea, .check-editor";
const CODE =
  /\b(?:print|open|input)\(|^\s*(?:import \w|from \S+ import |def \w+\(|print |#include|(?:fn|func|fun) main\(|const \w+ = )|void [mM]ain\(/m;

/**
 * @param {HTMLElement} root
 * @param {import("../types").ViewContext} context
 */
export function mount(root, context) {
  const turns = new Turns(context);
  const answer = answerForm(context, turns);
  const ladder = new Ladder(context, turns);
  const code = new CodePanel(context, turns);
  const caveat = h("p", { class: "caveat" }, context.caveat(context.part));
  answer.element.append(caveat);
  const picker = partPicker(context, (part) => {
    fill(caveat, context.caveat(part));
    turns.end();
    answer.clear();
    ladder.clear();
    code.clear();
  });
  turns.onBegin = () => code.stop();
  code.onStart = () => {
    turns.end();
    answer.clear();
  };
  code.onTryByHand = () => ladder.begin();
  context.onCovered = () => {
    for (const step of [answer, ladder, code]) step.redraw();
  };

  /** @param {ClipboardEvent} event one that no field takes would go to the input, even code */
  function onPaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const field = event.target instanceof Element && event.target.closest(FIELDS);
    if (field || !CODE.test(text)) return;
    event.stopPropagation();
    code.take([new File([text], "pasted-script.py")]);
    code.element.scrollIntoView({ block: "nearest" });
  }
  window.addEventListener("paste", onPaste, { capture: true, signal: context.signal });

  /** @param {DragEvent} event */
  function onFiles(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    code.element.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") code.take([...event.dataTransfer.files]);
  }
  code.element.addEventListener("dragover", onFiles);
  code.element.addEventListener("drop", onFiles);
  code.element.addEventListener("dragleave", () => code.element.classList.remove("dropping"));

  const top = !picker.hidden && h("div", { class: "row" }, picker);
  fill(root, h("div", { class: "stack check" }, top, answer.element, ladder.element, code.element));
  code.resume();
}
