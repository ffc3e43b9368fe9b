/** The table of many files: a group for each year, by day, and the other files below. */

import { fill, h } from "../dom.js";
import { duration, plural } from "../format.js";
import { puzzleName } from "../site.js";
import { COVERED_REASON } from "./problems.js";
import { DOUBTS } from "./standing.js";

/** @import { Outcome, Sheet } from "../types" */
/**
 * @typedef {object} Row
 * @property {string} name
 * @property {"Waiting" | "Stopped" | "Not recognised" | "Solved"} state
 * @property {Outcome[]} outcomes
 * @property {string[]} notes
 * @property {Sheet} [sheet]
 * @property {string} [id]
 * @property {import("./standing.js").Standing} [standing]
 */

const COLUMNS = ["File", "Puzzle", "Part 1", "Part 2", "Time"];
const OTHERS = "Other files";

/** @param {Row} row */
const groupOf = ({ id }) => id?.split("/")[0] ?? OTHERS;
/** @param {Row} row */
const dayOf = ({ id }) => Number(id?.split("/")[1]);

export class BatchTable {
  /** @type {Map<Row, HTMLElement>} */
  #lines;
  /** @type {Map<string, {body: HTMLElement, count: HTMLElement}>} */
  #groups = new Map();
  #covered;
  #open;

  /**
   * @param {Row[]} rows
   * @param {() => boolean} covered
   * @param {(sheet: Sheet) => void} open
   */
  constructor(rows, covered, open) {
    this.#covered = covered;
    this.#open = open;
    this.#lines = new Map(rows.map((row) => [row, h("tr")]));
    const head = h("tr", {}, ...COLUMNS.map((name) => h("th", { scope: "col" }, name)));
    this.element = h("table", { class: "batch" }, h("thead", {}, head));
    this.#group(OTHERS).append(...this.#lines.values());
    this.#count();
  }

  draw() {
    for (const [row, line] of this.#lines) fill(line, ...this.#cells(row));
  }

  /**
   * Move a finished row to its place. No other row is touched, so none loses the focus.
   * @param {Row} row
   */
  file(row) {
    const line = fill(/** @type {HTMLElement} */ (this.#lines.get(row)), ...this.#cells(row));
    if (!row.id) return;
    const [next] = [...this.#lines.keys()]
      .filter((other) => groupOf(other) === groupOf(row) && dayOf(other) > dayOf(row))
      .sort((a, b) => dayOf(a) - dayOf(b));
    this.#group(groupOf(row)).insertBefore(line, this.#lines.get(next) ?? null);
    this.#count();
  }

  /** @param {string} name */
  #group(name) {
    const known = this.#groups.get(name);
    if (known) return known.body;
    const count = h("span", { class: "muted" });
    const title = h("th", { scope: "rowgroup", colspan: COLUMNS.length }, name, " ", count);
    const body = h("tbody", {}, h("tr", { class: "batch-group" }, title));
    const [next] = [...this.#groups.keys()].filter((other) => other > name).sort();
    this.element.insertBefore(body, this.#groups.get(next)?.body ?? null);
    this.#groups.set(name, { body, count });
    return body;
  }

  #count() {
    for (const { body, count } of this.#groups.values()) {
      const files = body.childElementCount - 1;
      count.textContent = plural(files, "file");
      body.hidden = !files;
    }
  }

  /** @param {Row} row */
  #cells({ name, state, sheet, id, outcomes, notes, standing }) {
    const covered = this.#covered();
    const onclick = () => sheet && this.#open(sheet);
    const file = sheet?.text ? h("button", { class: "link", type: "button", onclick }, name) : name;
    const answers = /** @type {const} */ ([1, 2]).map((part) => {
      const answer = outcomes.find((outcome) => outcome.part === part)?.answer;
      const shown = answer === undefined ? "–" : covered ? "covered" : h("code", {}, answer);
      const earned = standing?.stars.includes(part);
      const star =
        earned && h("i", { class: "star earned batch-star", role: "img", "aria-label": "Star" });
      return h("td", { "data-label": `Part ${part}`, translate: "no" }, star, shown);
    });
    const errors = outcomes.flatMap(({ part, error }) =>
      error ? [`Part ${part}: ${covered ? COVERED_REASON : error.message}`] : [],
    );
    const remarks = [...notes, ...errors];
    if (standing?.doubt && !remarks.length) remarks.push(`No star: ${DOUBTS[standing.doubt]}.`);
    return [
      h("th", { scope: "row", translate: "no" }, file),
      h("td", {}, id ? puzzleName(id) : state, ...remarks.map((text) => h("small", {}, text))),
      ...answers,
      h("td", { "data-label": "Time" }, outcomes.length ? duration(seconds(outcomes)) : "–"),
    ];
  }
}

/** @param {Outcome[]} outcomes */
export function seconds(outcomes) {
  return outcomes.reduce((sum, outcome) => sum + (outcome.seconds ?? 0), 0);
}
