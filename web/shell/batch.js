/** Many files at once: each is detected and solved, into a table. A bad one stops no other. */

import { byId, fill, h } from "../dom.js";
import { duration, plural } from "../format.js";
import { createProgressBar } from "../progress-bar.js";
import { problemOf } from "../runner.js";
import { BatchTable, seconds } from "./batch-table.js";
import { decodeRequest } from "./files.js";
import { announce } from "./messages.js";
import { originOf, settle } from "./standing.js";

/** @import { Notice, Sheet } from "../types" */
/** @import { Row } from "./batch-table.js" */
/**
 * @typedef {object} Host
 * @property {import("../runner.js").Runner} runner
 * @property {import("./storage.js").Store} store
 * @property {() => boolean} busy whether something else on the page is using Python
 * @property {(sheet: Sheet) => void} open
 */

const RETRY_MS = 100;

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
    this.#redraw = () => {};
    fill(byId("batch")).hidden = true;
  }

  /** @param {import("./files.js").Named[]} files */
  async run(files) {
    this.#stop();
    const { store, open } = this.#host;
    /** @type {Row[]} */
    const rows = files.map(({ name }) => ({ name, state: "Waiting", outcomes: [], notes: [] }));
    const [bar, summary] = [createProgressBar(), h("p", { class: "muted" })];
    const running = new AbortController();
    let revealed = false;
    const covered = () => store.noSpoilers && !revealed;
    const table = new BatchTable(rows, covered, open);
    const button = (/** @type {string} */ label, /** @type {() => void} */ onclick) =>
      h("button", { class: "button", type: "button", onclick }, label);
    const stop = button("Stop files", () => running.abort());
    const reveal = button("Show these answers", () => {
      revealed = true;
      redraw();
    });
    const redraw = () => {
      table.draw();
      reveal.hidden = !covered();
    };
    [this.#stop, this.#redraw] = [() => running.abort(), redraw];
    const title = h("h2", { tabindex: -1 }, plural(files.length, "file"));
    const close = button("Close", () => this.close());
    const spacer = h("span", { class: "spacer" });
    const top = h("div", { class: "row" }, title, summary, spacer, reveal, stop, close);
    fill(byId("batch"), top, bar.element, table.element).hidden = false;
    redraw();
    title.focus();
    title.scrollIntoView({ block: "center" });

    bar.start("Files");
    for (const [index, row] of rows.entries()) {
      await this.#work(row, files[index].file, running.signal);
      if (running.signal.aborted) break;
      table.file(row);
      bar.update(index + 1, rows.length);
    }
    bar.stop();
    stop.hidden = true;
    for (const row of rows) if (row.state === "Waiting") row.state = "Stopped";
    const answered = rows.filter(({ id, outcomes }) => id && outcomes.every((o) => !o.error));
    const time = duration(seconds(rows.flatMap((row) => row.outcomes)));
    summary.textContent = `${answered.length} answered in full, in ${time}.`;
    announce(`${plural(files.length, "file")}: ${summary.textContent}`);
    if (running.signal.aborted) redraw();
  }

  /**
   * Fill in a row. The visitor's other runs go first, and a row that one cuts short begins again.
   * @param {Row} row
   * @param {File} file
   * @param {AbortSignal} signal
   */
  async #work(row, file, signal) {
    let request;
    try {
      request = await decodeRequest(file);
    } catch (error) {
      return refuse(row, error instanceof Error ? error.message : `${error}`);
    }
    while (!signal.aborted) {
      if (!this.#host.busy()) await this.#solve(row, request, signal);
      if (row.state !== "Waiting") return;
      await new Promise((later) => setTimeout(later, RETRY_MS));
    }
  }

  /**
   * @param {Row} row left as it is if the run is cancelled
   * @param {{bytes: string}} request
   * @param {AbortSignal} signal
   */
  async #solve(row, request, signal) {
    const { runner, store } = this.#host;
    /** @type {import("../types").BridgeEvent[]} */
    const events = [];
    const cancel = () => runner.cancel();
    signal.addEventListener("abort", cancel);
    try {
      const text = await runner.call("decode", request);
      row.sheet = { text, params: {}, origin: originOf(row.name) };
      await runner.call("solve", { text, path: row.name }, (event) => events.push(event));
    } catch (error) {
      const problem = problemOf(error);
      return problem && refuse(row, problem.message);
    } finally {
      signal.removeEventListener("abort", cancel);
    }
    const [{ puzzle, notices, looksReal, lookAlikes }] = events.filter((e) => e.type === "found");
    row.id = puzzle;
    row.state = "Solved";
    row.notes = notices.map((/** @type {Notice} */ notice) => notice.message);
    row.outcomes = events.filter((e) => e.type === "part").map((e) => ({ part: e.part, ...e }));
    const run = { looksReal, params: {}, outcomes: row.outcomes };
    row.standing = settle(store, puzzle, { ...row.sheet, lookAlikes }, run);
  }
}

/**
 * @param {Row} row
 * @param {string} why
 */
function refuse(row, why) {
  row.state = "Not recognised";
  row.notes = [why];
}
