/** One run from Solve to its answers: progress, results, errors and notices. */

import { byId, fill } from "../dom.js";
import { createProgressBar } from "../progress-bar.js";
import { problemOf } from "../runner.js";
import { puzzleName } from "../site.js";
import { Answers } from "./answers.js";
import { announce, hush, message } from "./messages.js";
import { Problems } from "./problems.js";
import { spelled } from "./sheets.js";

/** @import { BridgeEvent, Notice, Outcome, Params, Problem } from "../types" */
/** @import { Run, Standing } from "./standing.js" */
/** @import { Action } from "./messages.js" */
/**
 * @typedef {object} Host
 * @property {import("../runner.js").Runner} runner
 * @property {import("./desk.js").Desk} desk
 * @property {import("./paste-box.js").PasteBox} box
 * @property {() => boolean} covered
 * @property {(id: string, lookAlikes?: string[]) => void} found takes the detected puzzle
 * @property {() => void} confirm
 * @property {(id: string) => void} switchTo
 * @property {(params: Params | null) => void} useParams
 */

const BLINK_MS = 120;

export class Solving {
  #answers = new Answers();
  #bar = createProgressBar();
  #host;
  #problems;
  /** @type {{run: Run, referee: (run: Run) => Standing} | null} A solve, until it is judged. */
  #unjudged = null;
  /** @type {object | null} The run whose results are wanted. */
  #current = null;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#problems = new Problems(host);
    byId("running").append(this.#bar.element);
  }

  get running() {
    return this.#current !== null;
  }

  /** Stop any run, and take away every result. */
  clear() {
    if (this.#current) this.#host.runner.cancel();
    this.#finish();
    this.#judge();
    this.#answers.clear(this.#host.desk.puzzle?.parts ?? [1, 2]);
    this.#problems.clear();
    fill(byId("notices"));
    hush();
  }

  /** As `clear`, but nothing is saved of a run that is under way. */
  forget() {
    this.#unjudged = null;
    this.clear();
  }

  /** The no-spoilers setting has changed. */
  cover() {
    const covered = this.#host.covered();
    if (covered) hush();
    this.#answers.cover(covered);
    this.#problems.draw();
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
    // Most runs are over in a blink. Drawing their stages would only flicker, and slow them down.
    /** @type {BridgeEvent[] | null} */
    let held = [];
    const release = () => {
      const events = held ?? [];
      held = null;
      for (const event of events) if (this.#current === run) onEvent?.(event);
    };
    const hear = (/** @type {BridgeEvent} */ event) => (held ? held.push(event) : onEvent?.(event));
    setTimeout(() => {
      release();
      if (this.#current !== run) return;
      const ready = document.body.dataset.python === "ready";
      this.#answers.pending(ready ? status : "Waiting for Python…");
      byId("cancel", HTMLButtonElement).disabled = false;
    }, BLINK_MS);
    byId("answers").ariaBusy = "true";
    try {
      const result = await this.#host.runner.call(operation, request, hear).finally(release);
      return this.#current === run ? { result } : null;
    } catch (error) {
      const problem = problemOf(error);
      if (this.#current !== run) return null;
      this.#answers.pending(problem ? "" : "Stopped");
      if (problem) this.report(problem);
      else announce("Stopped.");
      this.#judge();
      return null;
    } finally {
      if (this.#current === run) this.#finish();
    }
  }

  /** @param {{path: string, year: number | null}} hints for telling look-alikes apart */
  solve(hints) {
    const { puzzle, text, params } = this.#host.desk;
    const request = { puzzle: puzzle?.id, text, params, ...hints };
    let barFor = "";
    return this.call("solve", request, "Working…", (event) => {
      if (event.type === "found") this.#found(event);
      if (event.type === "started") barFor = `Part ${event.part}`;
      if (event.type === "progress" && barFor && event.done < event.total) {
        this.#bar.start(barFor);
        this.#answers.pending("Working…");
        byId("cancel", HTMLButtonElement).disabled = false;
        barFor = "";
      }
      if (event.type === "progress" && !barFor) this.#bar.update(event.done, event.total);
      if (event.type === "part") this.#answered({ part: event.part, ...event });
    });
  }

  /**
   * Show an error, in place of any that an earlier run left.
   * @param {Problem} problem
   * @param {boolean} [spoils] it may come from a solver, and so hold an answer
   */
  report(problem, spoils = false) {
    if (!this.running) this.#problems.clear();
    this.#problems.add(problem, spoils);
  }

  /** @param {BridgeEvent} event */
  #found({ puzzle: id, notices, looksReal, lookAlikes }) {
    const { desk, found, useParams } = this.#host;
    if (!desk.puzzle) {
      found(id, lookAlikes);
      announce(`Found ${puzzleName(id)}.`);
    }
    const run = { looksReal, params: desk.params, outcomes: [] };
    this.#unjudged = { run, referee: desk.referee() };
    this.#answers.clear(desk.puzzle?.parts ?? []);
    const changed = spelled(desk.params);
    const constants = `This run uses ${changed}, in place of the values for real inputs.`;
    fill(
      byId("notices"),
      this.#lookAlikes(id, desk.sheet.lookAlikes),
      changed ? said(constants, [["Use the real values", () => useParams(null)]]) : null,
      ...notices.map((/** @type {Notice} */ notice) => this.#notice(notice)),
    );
  }

  /**
   * @param {string} id
   * @param {string[]} [others]
   */
  #lookAlikes(id, others) {
    if (!others?.length) return null;
    const text = `This is solved as ${puzzleName(id)}, but other puzzles' inputs look the same.`;
    return said(text, [[`It is ${puzzleName(id)}`, this.#host.confirm], ...this.#switches(others)]);
  }

  /** @param {Notice} notice */
  #notice({ message: text, params, candidates = [] }) {
    const actions = this.#switches(candidates);
    const values = Object.entries(params ?? {}).map((pair) => pair.join("="));
    if (params) actions.push([`Use ${values.join(" and ")}`, () => this.#host.useParams(params)]);
    return said(text, actions);
  }

  /**
   * @param {string[]} ids
   * @returns {Action[]}
   */
  #switches(ids) {
    return ids.map((id) => [`Switch to ${puzzleName(id)}`, () => this.#host.switchTo(id)]);
  }

  /** @param {Outcome} outcome */
  #answered(outcome) {
    const { desk, covered } = this.#host;
    const { part, answer, error } = outcome;
    this.#answers.show(outcome, desk.sheet);
    const unsaid = covered() || `${answer}`.length > 200;
    if (error) this.#problems.add(error, true, `Part ${part}: `);
    else announce(unsaid ? `Part ${part} has an answer.` : `Part ${part}: ${answer}`);
    this.#unjudged?.run.outcomes.push(outcome);
    if (part === desk.puzzle?.parts.at(-1)) this.#judge();
  }

  /** Stars wait for the run's end, since a later part may show that the text is damaged. */
  #judge() {
    if (this.#unjudged) this.#answers.judge(this.#unjudged.referee(this.#unjudged.run));
    this.#unjudged = null;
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

/**
 * A notice that screen readers hear too.
 * @param {string} text
 * @param {Action[]} actions
 */
function said(text, actions) {
  announce(text);
  return message("notice", text, actions);
}
