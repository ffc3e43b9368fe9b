/** The alert under the answers. With No spoilers on, what a solver said is covered. */

import { byId, fill } from "../dom.js";
import { puzzleName } from "../site.js";
import { message } from "./messages.js";

/** @import { Problem } from "../types" */
/** @import { Action } from "./messages.js" */
/**
 * @typedef {object} Host
 * @property {import("./desk.js").Desk} desk
 * @property {import("./paste-box.js").PasteBox} box
 * @property {() => boolean} covered
 * @property {(id: string) => void} switchTo
 */

/** Whatever a part says as it fails may hold an answer, its own or the other part's. */
export const COVERED_REASON = "No answer. The reason is covered, as it may give one away.";

export class Problems {
  /** @type {{problem: Problem, prefix: string, spoils: boolean}[]} */
  #shown = [];
  #revealed = false;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  clear() {
    this.#shown = [];
    this.draw();
  }

  /**
   * @param {Problem} problem
   * @param {boolean} spoils a solver raised it, not the reading of the text
   * @param {string} [prefix]
   */
  add(problem, spoils, prefix = "") {
    this.#shown.push({ problem, prefix, spoils: spoils && problem.kind !== "crashed" });
    this.draw();
  }

  /** @param {boolean} [revealed] despite the no-spoilers setting */
  draw(revealed = false) {
    this.#revealed = revealed;
    const { box } = this.#host;
    const last = this.#shown.findLast(({ spoils }) => !this.#hides(spoils))?.problem;
    box.mark(last?.line ?? null);
    if (!this.#shown.length) return void fill(byId("problem"));
    const actions = last ? this.#actions(last) : [];
    const reveal = () => {
      this.draw(true);
      byId("solve").focus({ preventScroll: true });
    };
    if (this.#shown.some(({ spoils }) => this.#hides(spoils))) {
      actions.push(["Show the reason", reveal]);
    }
    const texts = this.#shown.map(
      ({ problem, prefix, spoils }) =>
        prefix + (this.#hides(spoils) ? COVERED_REASON : problem.message),
    );
    const question = "This could be an input for more than one puzzle. Which is it?";
    const element = message("problem", last?.ambiguous ? question : texts, actions);
    element.classList.toggle("question", !!last?.ambiguous);
    fill(byId("problem"), element);
  }

  /** @param {boolean} spoils */
  #hides(spoils) {
    return spoils && this.#host.covered() && !this.#revealed;
  }

  /** @param {Problem} problem */
  #actions({ line, ambiguous, candidates = [] }) {
    const { box, desk, switchTo } = this.#host;
    const verb = ambiguous ? "" : desk.puzzle ? "Switch to " : "Open ";
    /** @type {Action[]} */
    const actions = candidates.map((id) => [verb + puzzleName(id), () => switchTo(id)]);
    if (line) actions.unshift([`Go to line ${line}`, () => box.select(line)]);
    return actions;
  }
}
