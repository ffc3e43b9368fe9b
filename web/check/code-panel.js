/** Check my code: the script, the running check, and its result. */

import { fill, h } from "../dom.js";
import { createProgressBar } from "../progress-bar.js";
import { Failure } from "../runner.js";
import { COVERED_REASON } from "../shell/problems.js";
import { formatRoute, parseRoute } from "../shell/route.js";
import { puzzleName } from "../site.js";
import { checkScript } from "./checking.js";
import { DEMONSTRATION } from "./demonstration.js";
import { ExplanationView, explain } from "./explanation.js";
import { install, NoWheel } from "./packages.js";
import { button, fold, runCommand, stepHeading } from "./parts.js";
import { commandLine, result, VERDICTS } from "./result.js";
import { ScriptBox } from "./script-box.js";

/** @import { Script, ViewContext } from "../types" */
/** @import { Pointer, Report } from "./types" */

/**
 * The last result outlives the view, so that it is still there after watching its input.
 * @type {{puzzle: string, script: string, text: string, report: Report, demonstration: boolean} | null}
 */
let last = null;

export class CodePanel {
  /** Called before the worker is asked. */
  onStart = () => {};
  onTryByHand = () => {};
  #context;
  #turns;
  /** @type {ExplanationView | undefined} */
  #explanation;
  #otherLanguages = h("div", { class: "stack" });
  #box;
  #bar = createProgressBar();
  #outcome = h("div", { class: "stack" });
  #trouble = h("div", { class: "stack" });
  #start = button("Check my script", () => this.check(), "button primary");
  #stop = button("Stop check", () => this.stop());
  #offer = button("See a demonstration", () => this.#demonstrate(), "button quiet");
  #banner = h(
    "div",
    { class: "notice message", hidden: true },
    h(
      "p",
      {},
      `This scan for part 2 of ${puzzleName(DEMONSTRATION.puzzle)} looks right. `,
      "Try to mend it: edits to it are not saved, and your own script is untouched.",
    ),
    button("Back to my script", () => this.#leaveDemonstration()),
  );
  /** @type {AbortController | null} */
  #running = null;
  /** @type {Pointer | null} */
  #pointer = null;

  /**
   * @param {ViewContext} context
   * @param {import("./turns.js").Turns} turns
   */
  constructor(context, turns) {
    this.#context = context;
    this.#turns = turns;
    this.#box = new ScriptBox(this.#saved, context.signal);
    this.#box.onFiles = () => this.#demonstrating && this.#leaveDemonstration();
    this.#box.onChange = (script, replaced) => {
      if (this.#demonstrating && replaced) this.#takeOverDemonstration(script.source);
      else if (!this.#demonstrating) context.script.set(script, replaced);
      this.#pointer = null;
      this.#outcome.classList.add("outdated");
      fill(this.#trouble);
    };
    this.#box.onSubmit = () => this.check();
    this.#box.onRefused = (why) => this.#complain(why);
    context.signal.addEventListener("abort", () => this.#running?.abort());
    this.#stop.hidden = true;
    const about =
      "A Python script runs here, unchanged and cut off from the network, until an input breaks it.";
    this.element = h(
      "div",
      { class: "stack check-code" },
      stepHeading(3, "Check your code", about),
      this.#banner,
      this.#box.element,
      h(
        "div",
        { class: "row" },
        this.#start,
        this.#stop,
        h("span", { class: "spacer" }),
        this.#offer,
      ),
      this.#bar.element,
      this.#trouble,
      this.#outcome,
      this.#otherLanguages,
    );
    this.#offerCommand();
  }

  /** Take up what was shown before the view was mounted anew. */
  resume() {
    const { puzzle, part, text } = this.#context;
    if (last?.puzzle !== puzzle.id || (last.report.part !== part && !last.demonstration)) return;
    const inputs = [last.text, last.report.input, ...last.report.remarks.map((r) => r.input)];
    if (!inputs.includes(text)) return;
    if (last.demonstration) this.#showDemonstration(JSON.parse(last.script));
    if (last.script === JSON.stringify(this.#box.script)) this.#show(last.report);
  }

  /** Show the result again, since what is covered has changed. */
  redraw() {
    if (!last || !this.#outcome.hasChildNodes()) return;
    const outdated = this.#outcome.classList.contains("outdated");
    this.#show(last.report);
    this.#outcome.classList.toggle("outdated", outdated);
  }

  /** @param {File[]} files */
  take(files) {
    this.#box.take(files);
  }

  /** The result, and any check that is running, are for another part. */
  clear() {
    this.stop();
    this.#pointer = null;
    fill(this.#outcome);
    fill(this.#trouble);
    this.#offerCommand();
  }

  stop() {
    if (!this.#running) return;
    this.#running.abort();
    this.#context.announce("Stopped.");
  }

  /** @param {number} [seconds] for one run, in place of the usual limit */
  async check(seconds) {
    const { puzzle, runner, text: own } = this.#context;
    const [{ script }, demonstration] = [this.#box, this.#demonstrating];
    if (!script.source.trim()) return this.#complain("There is no script yet. Paste or open one.");
    const text = demonstration ? DEMONSTRATION.input : own;
    const taken = script.helpers.some(({ name }) => name === "script.py");
    const named = { ...script, name: taken ? "your-script.py" : "script.py" };
    const request = {
      ...this.#subject,
      text,
      script: named,
      pointer: this.#pointer,
      seconds,
      earlier: this.#lastFailure,
    };
    fill(this.#outcome);
    const finished = await this.#busy("Getting ready", async (signal) => {
      let shown = "";
      const onProgress = (/** @type {string} */ stage, /** @type {number} */ done) => {
        if (stage !== shown) this.#bar.start(stage);
        this.#bar.update(done, 1);
        shown = stage;
      };
      const report = await checkScript(runner, request, onProgress, signal);
      if (demonstration) report.own = false;
      last = {
        puzzle: puzzle.id,
        script: JSON.stringify(script),
        text: own,
        report,
        demonstration,
      };
      const shownResult = this.#show(report);
      this.#outcome.classList.toggle("outdated", script !== this.#box.script);
      this.#context.announce(`${VERDICTS[report.verdict]}. ${report.message}`);
      if (document.activeElement === this.#stop) shownResult.focus({ preventScroll: true });
      shownResult.scrollIntoView({ block: "nearest" });
    });
    if (finished && last?.report.runs) await this.#findReason(last.report);
  }

  /** @param {Report} report */
  async #findReason(report) {
    const { puzzle, part, runs } = report;
    await explain(this.#context, this.#turns.begin(), { puzzle, part, runs }, (piece) => {
      Object.assign(report, piece);
      this.#explanation?.add(piece);
    });
  }

  #offerCommand() {
    const { puzzle, part } = this.#context;
    fill(this.#otherLanguages, fold("Not in Python?", runCommand(puzzle.id, part))).hidden = false;
  }

  /**
   * Run a task with the progress bar and the Stop button, and say what goes wrong.
   * @param {string} label
   * @param {(signal: AbortSignal) => Promise<void>} task
   * @returns {Promise<boolean>} whether it came to its end
   */
  async #busy(label, task) {
    this.#running?.abort();
    this.onStart();
    const running = new AbortController();
    this.#running = running;
    fill(this.#trouble);
    this.#bar.start(label);
    this.#swap(this.#start, this.#stop);
    try {
      await task(running.signal);
      return true;
    } catch (error) {
      if (!running.signal.aborted) this.#explain(error);
      return false;
    } finally {
      if (this.#running === running) {
        this.#running = null;
        this.#bar.stop();
        this.#swap(this.#stop, this.#start);
      }
    }
  }

  /**
   * @param {HTMLElement} from
   * @param {HTMLElement} to
   */
  #swap(from, to) {
    const focused = [from, document.body, null].some((each) => each === document.activeElement);
    [from.hidden, to.hidden] = [true, false];
    if (focused) to.focus({ preventScroll: true });
  }

  /** @param {unknown} error */
  #explain(error) {
    if (error instanceof NoWheel) {
      const why = "That package, or one that it needs, is not built for the Python that runs here.";
      this.#complain(why, commandLine(this.#command));
    } else if (error instanceof Failure && error.kind === "cancelled") {
      this.#complain("The check was interrupted by another run. Start it again.");
    } else if (error instanceof Failure && error.kind !== "crashed") {
      const why = this.#context.covered && error.kind !== "input" ? COVERED_REASON : error.message;
      this.#complain(`Your input cannot be used. ${why}`);
    } else {
      this.#complain(error instanceof Error ? error.message : String(error));
    }
  }

  /**
   * @param {string} why
   * @param {Node} [more]
   */
  #complain(why, more) {
    fill(this.#trouble, h("div", { class: "problem stack", role: "alert" }, h("p", {}, why), more));
  }

  /** @param {Report} report */
  #show(report) {
    const { covered, visit } = this.#context;
    const watch = (/** @type {string} */ input) =>
      visit("watch", input, report.puzzle, report.part);
    this.#explanation = new ExplanationView({ covered, watch });
    this.#explanation.add(report);
    /** @type {import("./result.js").Actions} */
    const actions = {
      covered,
      command: this.#command,
      notes: formatRoute({
        id: this.#subject.puzzle,
        view: "notes",
        part: report.part,
        share: this.#demonstrating ? null : parseRoute(location.hash).share,
      }),
      watch,
      showLine: (line) => this.#box.selectLine(line),
      point: (pointer) => {
        this.#pointer = pointer;
        this.check();
      },
      wait: (seconds) => this.check(seconds),
      install: async (name) => {
        if (await this.#busy(`Installing ${name}`, (signal) => install(name, signal))) this.check();
      },
      addHelpers: () => this.#box.chooseHelpers(),
      tryByHand: () => this.onTryByHand(),
    };
    const shown = result(report, actions, this.#explanation);
    fill(this.#outcome, shown).classList.remove("outdated");
    this.#otherLanguages.hidden = report.reason === "language";
    return shown;
  }

  #demonstrate() {
    this.clear();
    this.#showDemonstration({ source: DEMONSTRATION.source, helpers: [] });
    this.check();
  }

  /** @param {Script} script */
  #showDemonstration(script) {
    this.#box.show(script);
    [this.#banner.hidden, this.#offer.hidden] = [false, true];
  }

  #leaveDemonstration() {
    this.#endDemonstration(this.#saved);
    this.#offer.focus();
  }

  /** @param {string} source put in the demonstration's place: the visitor's script from now on */
  #takeOverDemonstration(source) {
    const script = { ...this.#saved, source };
    this.#endDemonstration(script);
    this.#context.script.set(script, true);
  }

  /** @param {Script} script */
  #endDemonstration(script) {
    this.clear();
    last = null;
    this.#box.show(script);
    [this.#banner.hidden, this.#offer.hidden] = [true, false];
  }

  /** What is checked. The demonstration runs on its own puzzle, whichever is open. */
  get #subject() {
    const { puzzle, part } = this.#context;
    if (this.#demonstrating) return { puzzle: DEMONSTRATION.puzzle, part: DEMONSTRATION.part };
    return { puzzle: puzzle.id, part };
  }

  /** The input that the last check of this part showed, which is tried first. */
  get #lastFailure() {
    const [{ puzzle, part }, report] = [this.#subject, last?.report];
    return report?.puzzle === puzzle && report.part === part && !report.reason
      ? report.input
      : null;
  }

  get #demonstrating() {
    return !this.#banner.hidden;
  }

  get #saved() {
    return this.#context.script.get() ?? { source: "", helpers: [] };
  }

  get #command() {
    const { puzzle, part } = this.#subject;
    return `twostars check script.py --puzzle ${puzzle} --part ${part}`;
  }
}
