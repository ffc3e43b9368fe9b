/** Many files at once: each is detected and solved, into a table. A bad one stops no other. */

import { byId, fill, h } from "../dom.js";
import { duration, plural } from "../format.js";
import { createProgressBar } from "../progress-bar.js";
import { problemOf } from "../runner.js";
import { puzzleName } from "../site.js";
import { readText } from "./files.js";
import { announce } from "./messages.js";

/** @import { Notice, Outcome } from "../types" */
/** @typedef {{name: string, text?: string, id?: string, parts: Outcome[], notes: string[], done?: true}} Row */
/**
 * @typedef {object} Host
 * @property {import("../runner.js").Runner} runner
 * @property {() => boolean} covered
 * @property {(id: string, text: string, parts: import("../types").Part[]) => void} solved
 * @property {(text: string) => void} open
 */

export class Batch {
  #host;
  #redraw = () => {};
  #stop = () => {};

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  redraw() {
    this.#redraw();
  }

  close() {
    this.#stop();
    fill(byId("batch")).hidden = true;
  }

  /** @param {import("./files.js").Named[]} files */
  async run(files) {
    this.#stop();
    const { runner } = this.#host;
    /** @type {Row[]} */
    const rows = files.map(({ name }) => ({ name, parts: [], notes: [] }));
    const lines = rows.map(() => h("tr"));
    const [bar, summary] = [createProgressBar(), h("p", { class: "muted" })];
    let [running, revealed] = [true, false];
    const stop = () => {
      if (running) runner.cancel();
      running = false;
    };
    const draw = (/** @type {number} */ index) =>
      fill(lines[index], ...this.#cells(rows[index], this.#host.covered() && !revealed, running));
    const button = (/** @type {string} */ label, /** @type {() => void} */ onclick) =>
      h("button", { class: "button", type: "button", onclick }, label);
    const stopButton = button("Stop files", stop);
    const reveal = button("Show these answers", () => {
      revealed = true;
      this.redraw();
    });
    this.#stop = stop;
    this.#redraw = () => {
      for (const index of rows.keys()) draw(index);
      [reveal.hidden, stopButton.hidden] = [revealed || !this.#host.covered(), !running];
    };
    const columns = ["File", "Puzzle", "Part 1", "Part 2", "Time"];
    const head = h("tr", {}, ...columns.map((name) => h("th", { scope: "col" }, name)));
    const title = h("h2", { tabindex: -1 }, plural(files.length, "file"));
    const close = button("Close", () => this.close());
    fill(
      byId("batch"),
      h(
        "div",
        { class: "row" },
        title,
        summary,
        h("span", { class: "spacer" }),
        reveal,
        stopButton,
        close,
      ),
      bar.element,
      h("table", { class: "batch" }, h("thead", {}, head), h("tbody", {}, ...lines)),
    ).hidden = false;
    this.redraw();
    title.focus();
    title.scrollIntoView({ block: "center" });

    bar.start("Files");
    for (const [index, row] of rows.entries()) {
      try {
        row.text = await readText(files[index].file);
      } catch (error) {
        row.notes.push(error instanceof Error ? error.message : `${error}`);
      }
      if (!running || !(await this.#solve(row))) break;
      row.done = true;
      draw(index);
      bar.update(index + 1, rows.length);
    }
    running = false;
    bar.stop();
    const answered = rows.filter(
      ({ parts, done }) => done && parts.length && parts.every((p) => !p.error),
    );
    summary.textContent = `${answered.length} answered in full, in ${duration(seconds(rows.flatMap((row) => row.parts)))}.`;
    announce(`${plural(files.length, "file")}: ${summary.textContent}`);
    this.redraw();
  }

  /**
   * Fill in a row. False if the run was cancelled.
   * @param {Row} row
   */
  async #solve(row) {
    if (row.text === undefined) return true;
    try {
      await this.#host.runner.call("solve", { text: row.text }, (event) => {
        if (event.type === "found") {
          row.id = event.puzzle;
          row.notes.push(...event.notices.map((/** @type {Notice} */ notice) => notice.message));
        }
        if (event.type === "part") row.parts.push({ part: event.part, ...event });
        if (event.error) row.notes.push(`Part ${event.part}: ${event.error.message}`);
      });
    } catch (error) {
      const problem = problemOf(error);
      if (!problem) return false;
      row.notes.push(problem.message);
    }
    const answered = row.parts.filter(({ error }) => !error).map(({ part }) => part);
    if (row.id && answered.length) this.#host.solved(row.id, row.text, answered);
    return true;
  }

  /**
   * @param {Row} row
   * @param {boolean} covered
   * @param {boolean} running
   */
  #cells({ name, text, id, parts, notes, done }, covered, running) {
    const onclick = () => this.#host.open(text ?? "");
    const file = text ? h("button", { class: "link", type: "button", onclick }, name) : name;
    const answers = [1, 2].map((part) => {
      const answer = parts.find((outcome) => outcome.part === part)?.answer;
      const shown = answer === undefined ? "–" : covered ? "covered" : h("code", {}, answer);
      return h("td", { "data-label": `Part ${part}`, translate: "no" }, shown);
    });
    const status = done ? "Not recognised" : running ? "Waiting" : "Stopped";
    const remarks = notes.map((note) => h("small", {}, note));
    return [
      h("th", { scope: "row", translate: "no" }, file),
      h("td", {}, id ? puzzleName(id) : status, ...remarks),
      ...answers,
      h("td", { "data-label": "Time" }, parts.length ? duration(seconds(parts)) : "–"),
    ];
  }
}

/** @param {Outcome[]} parts */
function seconds(parts) {
  return parts.reduce((sum, part) => sum + (part.seconds ?? 0), 0);
}
