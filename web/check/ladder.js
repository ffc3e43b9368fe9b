/** Any program, by hand: the visitor runs it on a few inputs, and types what it printed. */

import { fill, h } from "../dom.js";
import { createProgressBar } from "../progress-bar.js";
import { answers, inputBlock, takeAway } from "./case.js";
import { ExplanationView, explain } from "./explanation.js";
import { answerField, button, runCommand, stepHeading } from "./parts.js";

/** @import { Explanation, Rung } from "./types" */
/**
 * @typedef {object} Climb
 * @property {Rung[]} rungs
 * @property {number} at
 * @property {Explanation} explanation of the mismatch at that rung
 */

/**
 * By puzzle and part. A climb outlives the view, so that it is still there after watching an input.
 * @type {Map<string, Climb>}
 */
const climbs = new Map();

const PRINTED = "What your program printed";

export class Ladder {
  #context;
  #turns;
  #start = button("Get small inputs", () => this.begin());
  #bar = createProgressBar();
  #marks = h("div", { class: "row check-rungs", role: "group", "aria-label": "Small inputs" });
  #input = h("div", { class: "stack" });
  #field = Object.assign(answerField(PRINTED), { placeholder: "" });
  #status = h("p", { class: "check-comparison", role: "status", "data-testid": "rung-status" });
  #form = h(
    "form",
    { class: "stack", onsubmit: (event) => this.#compare(event) },
    h(
      "div",
      {},
      h("p", { class: "check-label", "aria-hidden": "true" }, PRINTED),
      h("div", { class: "row" }, this.#field, h("button", { class: "button" }, "Compare")),
    ),
    this.#status,
  );
  #rung = h("div", { class: "check-case" }, this.#input, this.#form);
  #outcome = h("div", { class: "stack" });
  /** @type {import("./turns.js").Turn | null} */
  #turn = null;

  /**
   * @param {import("../types").ViewContext} context
   * @param {import("./turns.js").Turns} turns
   */
  constructor(context, turns) {
    this.#context = context;
    this.#turns = turns;
    const about = "Run your program on a few inputs that show the usual mistakes, in any language.";
    this.element = h(
      "div",
      { class: "stack check-ladder" },
      stepHeading(2, "Try small inputs", about),
      this.#start,
      this.#bar.element,
      this.#marks,
      this.#rung,
      this.#outcome,
    );
    this.redraw();
  }

  async begin() {
    if (!this.#climb) {
      const about = this.#about;
      const reply = await this.#ask("check_inputs", {}, "Choosing inputs");
      if (!reply) return;
      if (!reply.rungs.length) return this.#complain("No input could be made in time.");
      climbs.set(about, { rungs: reply.rungs, at: 0, explanation: {} });
      this.redraw();
    }
    this.#field.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** Whatever is under way is for another part. */
  clear() {
    this.#turn?.end();
    this.#field.value = "";
    fill(this.#status);
    this.redraw();
  }

  redraw() {
    const climb = this.#climb;
    this.#start.hidden = Boolean(climb);
    this.#marks.hidden = this.#rung.hidden = !climb;
    fill(this.#outcome, climb && this.#verdict(climb));
    if (!climb) return;
    const { input, real } = climb.rungs[climb.at];
    const title = `Input ${climb.at + 1} of ${climb.rungs.length}${real ? ", of real size" : ""}`;
    const tools = takeAway(input, `try-${climb.at + 1}.txt`);
    fill(this.#input, inputBlock(title, input, "rung"), tools);
    fill(this.#marks, ...climb.rungs.map((_, index) => this.#mark(climb, index)));
  }

  /**
   * @param {Climb} climb
   * @param {number} index
   */
  #mark(climb, index) {
    const { got, agrees } = climb.rungs[index];
    const mark = button(`${index + 1}${got ? (agrees ? " ✓" : " ✗") : ""}`, () => {
      Object.assign(climb, { at: index, explanation: {} });
      climb.rungs[index].got = agrees ? got : null;
      this.clear();
      this.#field.focus({ preventScroll: true });
    });
    const state = got ? (agrees ? "right" : "wrong") : "not tried";
    mark.ariaLabel = `Input ${index + 1}, ${state}`;
    mark.dataset.is = state;
    if (index === climb.at) mark.ariaCurrent = "step";
    return mark;
  }

  /** @param {SubmitEvent} event */
  async #compare(event) {
    event.preventDefault();
    const [climb, answer] = [this.#climb, this.#field.value.trim()];
    if (!climb || !answer) return this.#say("Type what it printed for this input first.");
    const [rung, number] = [climb.rungs[climb.at], climb.at + 1];
    const reply = await this.#ask("check_answer", { text: rung.input, answer }, "Comparing");
    if (!reply) return;
    Object.assign(rung, { got: answer, agrees: reply.comparison === "right" });
    climb.explanation = {};
    if (rung.agrees) {
      const open = climb.rungs.flatMap((each, index) => (each.agrees ? [] : [index]));
      climb.at = open.find((index) => index > climb.at) ?? open[0] ?? climb.at;
      this.clear();
      const next = open.length ? ` Now try input ${climb.at + 1}.` : "";
      return this.#say(`✓ Right for input ${number}.${next}`, "right");
    }
    this.#say(`✗ Not right for input ${number}.`, "wrong");
    this.redraw();
    const runs = [rung, ...climb.rungs.filter((each) => each.got && each !== rung)];
    this.#turn = this.#turns.begin();
    await explain(this.#context, this.#turn, { ...this.#subject, runs }, (piece) => {
      Object.assign(climb.explanation, piece);
      fill(this.#outcome, this.#verdict(climb));
    });
  }

  /** @param {Climb} climb */
  #verdict({ rungs, at, explanation }) {
    const [{ puzzle, part }, { covered }] = [this.#subject, this.#context];
    const rung = rungs[at];
    if (rungs.every((each) => each.agrees)) {
      const words =
        "Your program is right on all of these. A longer search may still find a fault.";
      return h("div", { class: "check-remark stack" }, h("p", {}, words), runCommand(puzzle, part));
    }
    if (!rung.got || rung.agrees) return null;
    const watch = (/** @type {string} */ input) =>
      this.#context.visit("watch", input, puzzle, part);
    const view = new ExplanationView({ covered, watch });
    view.add(explanation);
    const doubt = openQuestion(rung, explanation);
    return h(
      "section",
      { class: "check-mismatch stack", "aria-label": "Mismatch" },
      answers(rung, "Your program", covered),
      view.mistake,
      view.working,
      h(
        "div",
        { class: "row" },
        button("Watch this input", () => watch(rung.input)),
      ),
      doubt && h("p", { class: "muted" }, doubt),
    );
  }

  /**
   * @param {string} operation
   * @param {object} request
   * @param {string} label
   */
  async #ask(operation, request, label) {
    const turn = this.#turns.begin();
    this.#turn = turn;
    this.#bar.start(label);
    const reply = await turn
      .ask(operation, { ...this.#subject, ...request }, (at) => this.#bar.update(at.done, at.total))
      .catch((error) => this.#complain(error.message));
    if (this.#turn === turn) this.#bar.stop();
    return reply;
  }

  /**
   * @param {string} words
   * @param {string} [state]
   */
  #say(words, state) {
    fill(this.#status, words).removeAttribute("data-is");
    if (state) this.#status.dataset.is = state;
  }

  /** @param {string} why */
  #complain(why) {
    fill(this.#outcome, h("p", { class: "problem", role: "alert" }, why));
  }

  get #climb() {
    return climbs.get(this.#about);
  }

  get #about() {
    return JSON.stringify(this.#subject);
  }

  get #subject() {
    return { puzzle: this.#context.puzzle.id, part: this.#context.part };
  }
}

/**
 * What a mismatch on this input leaves open.
 * @param {Rung} rung
 * @param {Explanation} explanation
 */
function openQuestion({ real, rarity }, { mistake, rivals }) {
  if (rarity)
    return `This input has ${rarity}. Real inputs never do, so your program may still be right on yours.`;
  if (!real && rivals?.length) return "The other inputs can tell these mistakes apart.";
  if (real || mistake) return null;
  return "If your program is written for inputs of real size alone, try the last one.";
}
