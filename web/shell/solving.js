/** One run from Solve to its answers: progress, results, errors and notices. */

import { byId, fill } from "../dom.js";
import { createProgressBar } from "../progress-bar.js";
import { problemOf } from "../runner.js";
import { puzzleName } from "../site.js";
import { Answers } from "./answers.js";
import { announce, hush, message } from "./messages.js";

/** @import { BridgeEvent, Notice, Outcome, Params, Part, Problem } from "../types" */
/** @import { Action } from "./messages.js" */
/**
 * @typedef {object} Host
 * @property {import("../runner.js").Runner} runner
 * @property {import("./desk.js").Desk} desk
 * @property {import("./paste-box.js").PasteBox} box
 * @property {() => boolean} covered
 * @property {(id: string) => boolean} found takes the detected puzzle; false if the run must restart
 * @property {(part: Part) => void} answered
 * @property {(id: string) => void} switchTo
 * @property {(params: Params | null) => void} useParams
 */

const BLINK_MS = 120;

export class Solving {
  answers = new Answers();
  #bar = createProgressBar();
  #host;
  /** @type {Problem[]} */
  #problems = [];
  /** @type {object | null} The run whose results are wanted. */
  #current = null;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    byId("running").append(this.#bar.element);
  }

  get running() {
    return this.#current !== null;
  }

  /** Stop any run, and take away every result. */
  clear() {
    if (this.#current) this.#host.runner.cancel();
    this.#finish();
    this.#problems = [];
    this.answers.clear(this.#host.desk.puzzle?.parts ?? [1, 2]);
    this.#host.box.mark(null);
    fill(byId("problem"));
    fill(byId("notices"));
    hush();
  }

  /**
   * Make a call under the progress bar and Cancel. Gives null if it fails or is cancelled.
   * @param {string} operation
   * @param {object} request
   * @param {string} status
   * @param {(event: BridgeEvent) => void} [onEvent]
   */
  async call(operation, request, status, onEvent) {
    this.clear();
    const run = {};
    this.#current = run;
    // Most runs are over in a blink, and showing them as busy would only flicker.
    setTimeout(() => {
      if (this.#current !== run) return;
      const ready = document.body.dataset.python === "ready";
      this.answers.pending(ready ? status : "Waiting for Python…");
      byId("cancel", HTMLButtonElement).disabled = false;
    }, BLINK_MS);
    byId("answers").ariaBusy = "true";
    try {
      const result = await this.#host.runner.call(operation, request, onEvent);
      return this.#current === run ? { result } : null;
    } catch (error) {
      const problem = problemOf(error);
      if (this.#current !== run) return null;
      this.answers.pending(problem ? "" : "Stopped");
      if (problem) this.report(problem);
      else announce("Stopped.");
      return null;
    } finally {
      if (this.#current === run) this.#finish();
    }
  }

  solve() {
    const { puzzle, text, params } = this.#host.desk;
    const request = { puzzle: puzzle?.id, text, params };
    let barFor = "";
    return this.call("solve", request, "Working…", (event) => {
      if (event.type === "found") this.#found(event.puzzle, event.notices);
      if (event.type === "started") barFor = `Part ${event.part}`;
      if (event.type === "progress" && barFor && event.done < event.total) {
        this.#bar.start(barFor);
        this.answers.pending("Working…");
        byId("cancel", HTMLButtonElement).disabled = false;
        barFor = "";
      }
      if (event.type === "progress" && !barFor) this.#bar.update(event.done, event.total);
      if (event.type === "part") this.#answered({ part: event.part, ...event });
    });
  }

  /**
   * Show an error, beside any that this run has already shown.
   * @param {Problem} problem
   */
  report(problem) {
    const { box, desk, switchTo } = this.#host;
    const { line, ambiguous, candidates = [] } = problem;
    if (!this.running) this.#problems = [];
    this.#problems.push(problem);
    const verb = ambiguous ? "" : desk.puzzle ? "Switch to " : "Open ";
    /** @type {Action[]} */
    const actions = candidates.map((id) => [verb + puzzleName(id), () => switchTo(id)]);
    if (line) actions.unshift([`Go to line ${line}`, () => box.select(line)]);
    const question = "This could be an input for more than one puzzle. Which is it?";
    const texts = ambiguous ? question : this.#problems.map((each) => each.message);
    const element = message("problem", texts, actions);
    element.classList.toggle("question", !!ambiguous);
    fill(byId("problem"), element);
    box.mark(line);
  }

  /**
   * @param {string} id
   * @param {Notice[]} notices
   */
  #found(id, notices) {
    const { desk, found, switchTo, useParams } = this.#host;
    if (!desk.puzzle) {
      if (!found(id)) return;
      announce(`Found ${puzzleName(id)}.`);
    }
    this.answers.clear(desk.puzzle?.parts ?? []);
    const shown = notices.map(({ message: text, params, candidates = [] }) => {
      /** @type {Action[]} */
      const actions = candidates.map((to) => [`Switch to ${puzzleName(to)}`, () => switchTo(to)]);
      const values = Object.entries(params ?? {}).map((pair) => pair.join("="));
      if (params) actions.push([`Use ${values.join(" and ")}`, () => useParams(params)]);
      announce(text);
      return message("notice", text, actions);
    });
    // Parameters left over from an example must not pass for the answer to a real input.
    const pairs = Object.values(desk.params).flatMap((params) => Object.entries(params));
    const changed = [...new Set(pairs.map((pair) => pair.join("=")))].join(", ");
    if (changed) {
      const text = `This run uses ${changed}, in place of the values for real inputs.`;
      announce(text);
      shown.unshift(message("notice", text, [["Use the real values", () => useParams(null)]]));
    }
    fill(byId("notices"), ...shown);
  }

  /** @param {Outcome} outcome */
  #answered(outcome) {
    const { part, answer, error } = outcome;
    this.answers.show(outcome);
    if (error) return this.report({ ...error, message: `Part ${part}: ${error.message}` });
    const unsaid = this.#host.covered() || `${answer}`.length > 200;
    announce(unsaid ? `Part ${part} has an answer.` : `Part ${part}: ${answer}`);
    this.#host.answered(part);
  }

  #finish() {
    const cancel = byId("cancel", HTMLButtonElement);
    if (document.activeElement === cancel) byId("solve").focus();
    cancel.disabled = true;
    byId("answers").ariaBusy = null;
    this.#current = null;
    this.#bar.stop();
  }
}
