/** What follows a verdict: the mistake, a small input that shows it, and the working. */

import { fill, h } from "../dom.js";
import { problemOf } from "../runner.js";
import { comparison } from "./case.js";
import { cover } from "./parts.js";

/** @import { Explanation, WorkingStep } from "./types" */

const PATIENCE_MS = 40_000; // in a browser, only ending the worker stops a mistake that hangs

/**
 * The verdict is shown already, and stands whatever becomes of this.
 * @param {import("../types").ViewContext} context
 * @param {import("./turns.js").Turn} turn
 * @param {object} request see bridge/check_reason.py
 * @param {(piece: Explanation) => void} onPiece
 */
export async function explain(context, turn, request, onPiece) {
  const timer = setTimeout(() => turn.end(), PATIENCE_MS);
  const onEvent = (/** @type {import("../types").BridgeEvent} */ { piece }) => {
    onPiece(piece);
    if (piece.mistake && !(piece.telling && context.covered)) context.announce(piece.mistake);
  };
  await turn.ask("check_reason", request, onEvent).catch(problemOf);
  clearTimeout(timer);
}

/** Places for the pieces, which arrive one by one. */
export class ExplanationView {
  mistake = h("div", { class: "stack" });
  working = h("div", { class: "stack" });
  #showing;

  /** @param {import("./case.js").Showing} showing */
  constructor(showing) {
    this.#showing = showing;
  }

  /** @param {Explanation} piece */
  add({ mistake, rivals = [], telling, tiny, working }) {
    const { covered } = this.#showing;
    if (mistake) {
      const note = h(
        "div",
        { class: "check-mistake stack" },
        h("p", { "data-testid": "mistake" }, mistake),
        ...rivals.map((rival) => h("p", { class: "muted" }, rival.replace("You get this", "Or"))),
      );
      const label = "Show a hint that all but gives the answer";
      fill(this.mistake, covered && telling ? h("div", {}, cover(label, note)) : note);
    }
    if (tiny) {
      const words = { title: "A small input that shows it", whose: "With the mistake" };
      const shown = comparison(tiny, { ...this.#showing, ...words, harmless: true });
      fill(this.working, shown, steps(tiny.working, covered));
    }
    if (working) fill(this.working, steps(working, covered));
  }
}

/**
 * @param {WorkingStep[]} working
 * @param {boolean} covered
 */
function steps(working, covered) {
  if (!working.length) return null;
  const items = working.map(({ step, caption }, index) => {
    const skips = step > (working[index - 1]?.step ?? 0) + 1;
    return h("li", { value: step, class: skips && "after-gap" }, caption);
  });
  const list = h("ol", { class: "check-working", "data-testid": "working" }, ...items);
  const title = h("figcaption", {}, "Steps to the right answer");
  return h("figure", {}, title, covered ? cover("Show the steps", list) : list);
}
