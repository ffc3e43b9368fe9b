/** Ties the page together: what the visitor does goes to the desk, and the desk is then drawn. */

import { byId } from "../dom.js";
import { findPuzzle, SITE } from "../site.js";
import { Calendar } from "./calendar.js";
import { Desk } from "./desk.js";
import { drawHeading, drawNotes } from "./desk-panel.js";
import { LinkError, unpack } from "./links.js";
import { banner, tell } from "./messages.js";
import { changesFor, ParameterFields } from "./parameters.js";
import { PasteBox } from "./paste-box.js";
import { formatRoute, parseRoute } from "./route.js";
import { createSharing } from "./sharing.js";
import { Solving } from "./solving.js";
import { Views } from "./views.js";

/** @import { Changes, Params, Part, Puzzle } from "../types" */

const TYPING_MS = 500;

export class App {
  box = new PasteBox();
  calendar = new Calendar((id) => this.pick(id));
  #fields = new ParameterFields();
  #views;
  /** Whether the input has been edited since it was last solved. */
  #edited = false;
  #typing = 0;
  #refreshLink;

  /**
   * @param {import("../runner.js").Runner} runner
   * @param {import("./storage.js").Store} store
   */
  constructor(runner, store) {
    this.runner = runner;
    this.store = store;
    this.desk = new Desk(store);
    this.#views = new Views({
      runner,
      desk: this.desk,
      covered: () => store.noSpoilers,
      sample: () => this.sample(false),
      report: (problem) => this.solving.report(problem),
      lend: (loan) => this.#lend(loan),
      partChanged: () => {
        this.#record(true);
        this.#refreshLink();
      },
    });
    this.#refreshLink = createSharing(this.desk, () => this.#views.route);
    this.solving = new Solving({
      runner,
      desk: this.desk,
      box: this.box,
      covered: () => store.noSpoilers,
      found: (id) => this.#found(id),
      answered: (part) => this.desk.loan?.text === undefined && this.award(this.desk.name, part),
      switchTo: (id) => this.#assign(id, true),
      useParams: (params) => this.#useParams(params),
    });
    this.box.onEdit = (text, { pasted, replaced }) => this.write(text, replaced, pasted);
    this.#fields.onChange = (changes) => {
      this.desk.setParams(changes);
      this.#awaitSolve();
    };
    this.#fields.onSubmit = () => this.solve();
  }

  /** Show what the address names. */
  async follow() {
    const { hash } = location;
    const { id, view, part, share } = parseRoute(hash);
    const puzzle = findPuzzle(id);
    banner("link", null);
    if (id && !puzzle) tell("link", "problem", "This address names no puzzle that Two Stars has.");
    this.#views.choose(view, part);
    const detected = history.state?.detected === true;
    const linked = share || (this.desk.loan?.link && !history.state?.linked);
    if (puzzle && puzzle === this.desk.puzzle && !linked) {
      this.desk.detected = detected;
      drawHeading(this.desk);
      return this.showView();
    }
    this.desk.open(puzzle, detected);
    if (puzzle && share) {
      this.#draw();
      try {
        const shared = await unpack(share);
        if (location.hash !== hash) return;
        const what = shared.text === undefined ? "These parameters come" : "This input comes";
        this.desk.loan = {
          about: `${what} from a link. Your own work is untouched.`,
          ...shared,
          link: true,
        };
      } catch (error) {
        if (!(error instanceof LinkError)) throw error;
        tell("link", "problem", error.message);
      }
    }
    this.resume();
  }

  /** Draw the desk, and solve its text, unless saved parameters may make that a long run. */
  resume() {
    const { text, params, loan } = this.desk;
    this.#draw();
    if (text.trim() && (loan || !Object.keys(params).length)) this.solve();
    else this.showView();
  }

  /**
   * A day was chosen on the calendar. A text that has no puzzle yet goes with it.
   * @param {string} id
   */
  pick(id) {
    if (!this.desk.puzzle && this.desk.text.trim()) return this.#assign(id, false);
    this.desk.open(findPuzzle(id));
    this.#record();
    this.resume();
  }

  /** @param {string} view */
  chooseView(view) {
    this.#views.choose(view);
    this.#record();
    this.showView();
  }

  /**
   * @param {string} text
   * @param {boolean} replaced
   * @param {boolean} solve
   */
  write(text, replaced, solve) {
    const { puzzle, loan } = this.desk;
    this.desk.write(text, replaced);
    if (loan || puzzle !== this.desk.puzzle || text !== this.box.text) {
      this.#record(puzzle === this.desk.puzzle);
      this.#draw();
    }
    if (solve) this.solve();
    else this.#awaitSolve();
  }

  async solve() {
    clearTimeout(this.#typing);
    this.#drawNotes();
    const complaint = this.#fields.complaint();
    if (complaint) return this.solving.report({ kind: "input", message: complaint, line: null });
    this.#edited = false;
    if (this.#views.runsInput) this.#views.unmount();
    const run = this.solving.solve();
    this.showView();
    const finished = await run;
    if (!this.#views.runsInput || this.solving.running) return;
    if (finished || this.#edited) this.showView();
    else this.#views.show("unanswered");
  }

  /** @param {boolean} long with parameters that make it take some seconds */
  async sample(long) {
    const { puzzle } = this.desk;
    const fitting = SITE.catalogue.filter((each) => !long || each.longRun);
    const chosen = puzzle && fitting.includes(puzzle) ? puzzle : pickOne(fitting);
    const request = { puzzle: chosen.id, seed: Math.floor(Math.random() * 1e9) };
    if (this.#views.runsInput) this.#views.unmount();
    const made = await this.solving.call("sample", request, "Making a sample…");
    if (!made) return;
    if (chosen !== puzzle) this.desk.open(chosen, true);
    const params = long ? { [chosen.parts.length]: chosen.longRun } : {};
    const about = `This is a sample of our own${long ? ", with parameters for a long run" : ""}.`;
    this.#lend({ about, text: made.result, params });
  }

  /**
   * @param {string} id
   * @param {Part} part
   */
  award(id, part) {
    this.store.award(id, part);
    this.calendar.showStars(id, this.store.load(id).stars);
  }

  /** Mount the chosen view, or say what it waits for. */
  showView() {
    this.#refreshLink();
    this.#views.show(this.solving.running ? "solving" : this.#edited ? "edited" : "settled");
  }

  /** @param {import("./desk.js").Loan} loan */
  #lend(loan) {
    this.desk.loan = loan;
    this.#record();
    this.resume();
  }

  /**
   * The running solve has detected its puzzle.
   * @param {string} id
   */
  #found(id) {
    this.desk.assign(/** @type {Puzzle} */ (findPuzzle(id)), true);
    this.#record(true);
    this.#drawPuzzle();
    if (!Object.keys(this.desk.params).length) {
      this.showView();
      return true;
    }
    this.solve(); // again, with the parameters that were saved for it
    return false;
  }

  /**
   * @param {string} id
   * @param {boolean} detected
   */
  #assign(id, detected) {
    this.desk.assign(/** @type {Puzzle} */ (findPuzzle(id)), detected);
    this.#record();
    this.#draw();
    byId("solve").focus({ preventScroll: true });
    this.solve();
  }

  /** @param {Params | null} params to set in both parts; null restores the defaults */
  #useParams(params) {
    const { puzzle, params: now } = this.desk;
    /** @type {Changes} */
    const both = { 1: { ...now[1], ...params }, 2: { ...now[2], ...params } };
    if (puzzle) this.desk.setParams(changesFor(puzzle, params ? both : {}));
    this.#draw();
    byId("solve").focus({ preventScroll: true });
    this.solve();
  }

  /** The results no longer belong to what is on the desk. */
  #awaitSolve() {
    this.#edited = true;
    this.solving.clear();
    if (parseRoute(location.hash).share) this.#record(true);
    if (this.#views.runsInput) this.showView();
    else this.#refreshLink();
    clearTimeout(this.#typing);
    this.#typing = window.setTimeout(() => {
      this.#drawNotes();
      if (this.#views.route.view === "check") this.showView();
    }, TYPING_MS);
  }

  /**
   * Put the route in the address bar.
   * @param {boolean} [replace] in place of the current entry of the history
   */
  #record(replace = false) {
    const hash = formatRoute(this.#views.route);
    const state = { detected: this.desk.detected, linked: this.desk.loan?.link };
    if (replace || hash === location.hash) history.replaceState(state, "", hash);
    else history.pushState(state, "", hash);
  }

  #draw() {
    this.#edited = false;
    this.#views.unmount();
    this.box.text = this.desk.text;
    this.solving.clear();
    this.#drawPuzzle();
  }

  #drawPuzzle() {
    banner("tabs", null);
    this.calendar.select(this.desk.puzzle?.id ?? null);
    this.#fields.show(this.desk.puzzle, this.desk.params);
    drawHeading(this.desk);
    this.#drawNotes();
  }

  #drawNotes() {
    const changed = () => {
      this.#record();
      byId("input").focus();
      this.resume();
    };
    drawNotes(this.desk, this.store.load(this.desk.name), {
      giveBack: () => {
        this.desk.loan = null;
        changed();
      },
      restore: (earlier) => {
        this.desk.restore(earlier);
        changed();
      },
    });
  }
}

/**
 * @template T
 * @param {T[]} choices
 */
function pickOne(choices) {
  return choices[Math.floor(Math.random() * choices.length)];
}
