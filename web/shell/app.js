/** Ties the page together: what the visitor does goes to the desk, and the desk is then drawn. */

import { byId } from "../dom.js";
import { findPuzzle, SITE } from "../site.js";
import { Calendar } from "./calendar.js";
import { Desk } from "./desk.js";
import { drawHeading, drawNotes } from "./desk-panel.js";
import { LinkError, unpack } from "./links.js";
import { banner, tell } from "./messages.js";
import { ParameterFields } from "./parameters.js";
import { PasteBox } from "./paste-box.js";
import { formatRoute, parseRoute } from "./route.js";
import { createSharing } from "./sharing.js";
import { changesFor, same } from "./sheets.js";
import { Solving } from "./solving.js";
import { originOf } from "./standing.js";
import { Views } from "./views.js";

/** @import { Changes, Params, Puzzle, Sheet } from "../types" */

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
  /** The file that was opened last. While its text is in the box, its path may break a tie. */
  #file = { path: "", text: "" };

  /**
   * @param {import("../runner.js").Runner} runner
   * @param {import("./storage.js").Store} store
   */
  constructor(runner, store) {
    this.desk = new Desk(store);
    this.#views = new Views({
      runner,
      desk: this.desk,
      covered: () => store.noSpoilers,
      sample: () => this.sample(false),
      report: (problem) => this.solving.report(problem, true),
      visit: (puzzle, text) => this.#visit(puzzle, text),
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
      found: (id, lookAlikes) => this.#found(id, lookAlikes),
      confirm: () => this.#solveAfter(() => this.desk.confirm()),
      switchTo: (id) => this.#solveAfter(() => this.desk.assign(findPuzzle(id), "detection")),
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
    const chosenBy = history.state?.chosenBy ?? "visitor";
    if (puzzle && puzzle === this.desk.puzzle && (share ?? undefined) === this.desk.loan?.link) {
      this.desk.chosenBy = chosenBy;
      this.#drawHeading();
      return this.showView();
    }
    this.desk.open(puzzle, chosenBy);
    if (puzzle && share) {
      this.#draw();
      try {
        const shared = await unpack(share);
        if (location.hash !== hash) return;
        const what = shared.text === undefined ? "These parameters come" : "This input comes";
        this.desk.loan = {
          about: `${what} from a link. Your own work is untouched.`,
          ...shared,
          link: share,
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
    const { desk } = this;
    if (!desk.puzzle && desk.text.trim())
      return this.#solveAfter(() => desk.assign(findPuzzle(id)));
    desk.open(findPuzzle(id));
    this.#record();
    this.resume();
  }

  /** @param {string} view */
  chooseView(view) {
    const home = view === "check" && this.desk.loan?.home;
    if (home) this.desk.open(home);
    this.#views.choose(view);
    this.#record();
    if (home) this.resume();
    else this.showView();
  }

  /**
   * @param {string} text
   * @param {boolean} replaced
   * @param {boolean} solve
   * @param {Sheet["origin"]} [origin]
   */
  write(text, replaced, solve, origin) {
    const { puzzle, loan, params } = this.desk;
    this.desk.write(text, replaced, origin);
    if (replaced || !same(params, this.desk.params)) this.#fields.show(puzzle, this.desk.params);
    if (loan || puzzle !== this.desk.puzzle || text !== this.box.text) {
      this.#record(puzzle === this.desk.puzzle);
      this.#draw();
    }
    if (solve) this.solve();
    else this.#awaitSolve();
  }

  /**
   * @param {string} path
   * @param {{bytes: string}} request
   */
  async openFile(path, request) {
    const read = await this.solving.call("decode", request, "Reading the file…");
    if (!read) return;
    this.#file = { path, text: read.result };
    this.write(read.result, true, true, originOf(path));
  }

  /** @param {Sheet} sheet a file's, from the table */
  bring({ text, origin }) {
    this.#solveAfter(() => this.desk.bring(text, origin));
  }

  async solve() {
    clearTimeout(this.#typing);
    this.drawNotes();
    const complaint = this.#fields.complaint();
    if (complaint) return this.solving.report({ kind: "input", message: complaint, line: null });
    this.#edited = false;
    if (this.#views.runsInput) this.#views.unmount();
    const path = this.desk.text === this.#file.text ? this.#file.path : "";
    const run = this.solving.solve({ path, year: this.calendar.chosenYear });
    this.showView();
    const finished = await run;
    if (!this.#views.runsInput || this.solving.running) return;
    if (finished || this.#edited) this.showView();
    else this.#views.show("unanswered");
  }

  /** @param {boolean} long with parameters that make it take some seconds */
  async sample(long) {
    const { puzzle } = this.desk;
    const chosen = puzzle ?? pickOne(SITE.catalogue.filter((each) => !long || each.longRun));
    const request = { puzzle: chosen.id, seed: Math.floor(Math.random() * 1e9) };
    if (this.#views.runsInput) this.#views.unmount();
    const made = await this.solving.call("sample", request, "Making a sample…");
    if (!made) return;
    if (chosen !== puzzle) this.desk.open(chosen, "chance");
    const params = long ? { [chosen.parts.length]: chosen.longRun } : {};
    const about = `This is a sample of our own${long ? ", with parameters for a long run" : ""}.`;
    this.#lend({ about, text: made.result, params });
  }

  /** Mount the chosen view, or say what it waits for. */
  showView() {
    this.#refreshLink();
    this.#views.show(this.solving.running ? "solving" : this.#edited ? "edited" : "settled");
  }

  /** The no-spoilers setting has changed. */
  coverView() {
    if (!this.#views.cover()) this.showView();
  }

  /** Say what the box holds, and list the earlier versions. */
  drawNotes() {
    drawNotes(this.desk, (change) => {
      change();
      this.#record();
      byId("input").focus();
      this.resume();
    });
  }

  /** @param {import("./desk.js").Loan} loan */
  #lend(loan) {
    this.desk.loan = loan;
    this.#record();
    this.resume();
  }

  /**
   * Lend an input that was made for a script, which may be another puzzle's.
   * @param {Puzzle | null} puzzle
   * @param {string} text
   */
  #visit(puzzle, text) {
    const home = (puzzle !== this.desk.puzzle && this.desk.puzzle) || undefined;
    if (home) this.desk.open(puzzle);
    this.#lend({ about: "This input was made to test a script.", text, params: {}, home });
  }

  /**
   * The running solve has detected its puzzle.
   * @param {string} id
   * @param {string[]} [lookAlikes]
   */
  #found(id, lookAlikes) {
    this.desk.assign(findPuzzle(id), "detection", lookAlikes);
    this.#record(true);
    this.#drawPuzzle();
    this.showView();
  }

  /** @param {() => void} change to the desk, by a button that is gone afterwards */
  #solveAfter(change) {
    change();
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
    if (puzzle) this.#solveAfter(() => this.desk.setParams(changesFor(puzzle, params ? both : {})));
  }

  #detect() {
    if (this.desk.text.trim()) return this.#solveAfter(() => this.desk.assign(null));
    this.desk.open(null);
    this.#record();
    this.resume();
  }

  /** The results no longer belong to what is on the desk. */
  #awaitSolve() {
    this.#edited = true;
    this.solving.clear();
    this.drawNotes();
    if (parseRoute(location.hash).share) this.#record(true);
    if (this.#views.runsInput) this.showView();
    else this.#refreshLink();
    clearTimeout(this.#typing);
    this.#typing = window.setTimeout(() => {
      if (this.#views.route.view === "check") this.showView();
    }, TYPING_MS);
  }

  /**
   * Put the route in the address bar.
   * @param {boolean} [replace] in place of the current entry of the history
   */
  #record(replace = false) {
    const hash = formatRoute(this.#views.route);
    const state = { chosenBy: this.desk.chosenBy };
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
    this.#drawHeading();
    this.drawNotes();
  }

  #drawHeading() {
    drawHeading(this.desk, () => this.#detect());
  }
}

/**
 * @template T
 * @param {T[]} choices
 */
function pickOne(choices) {
  return choices[Math.floor(Math.random() * choices.length)];
}
