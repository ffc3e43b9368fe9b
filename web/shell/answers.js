/** The two answers, each with its time, its engine and a copy button. */

import { byId, fill, h } from "../dom.js";
import { duration } from "../format.js";
import { copyButton } from "./messages.js";
import { caveat, DOUBTS } from "./standing.js";

/** @import { Outcome, Part, Sheet } from "../types" */

/** @type {Record<string, string>} */
const ENGINES = { python: "plain Python", browser: "compiled, WebAssembly" };

export class Answers {
  /** @type {Map<Part, Outcome>} */
  #outcomes = new Map();
  /** @type {Set<Part>} Parts that the visitor asked to see despite the no-spoilers setting. */
  #revealed = new Set();
  /** @type {Map<Part, HTMLElement>} */
  #slots = new Map();
  /** @type {Sheet | null} What the outcomes are for. */
  #sheet = null;
  /** @type {import("./standing.js").Standing | null} Known once the run is over. */
  #standing = null;
  #covered = false;
  #blank = false;

  /**
   * Show empty places.
   * @param {Part[]} parts
   */
  clear(parts) {
    if (this.#blank && this.#slots.size === parts.length) return;
    this.#outcomes.clear();
    this.#standing = null;
    this.#revealed.clear();
    this.#slots = new Map(parts.map((part) => [part, h("div")]));
    fill(byId("answers"), ...this.#slots.values());
    this.pending("");
    this.#blank = true;
  }

  /**
   * Say what is happening in the places that have no result.
   * @param {string} status
   */
  pending(status) {
    for (const part of this.#slots.keys()) if (!this.#outcomes.has(part)) this.#draw(part, status);
  }

  /**
   * @param {Outcome} outcome
   * @param {Sheet} sheet
   */
  show(outcome, sheet) {
    this.#sheet = sheet;
    this.#outcomes.set(outcome.part, outcome);
    this.#draw(outcome.part);
  }

  /** @param {import("./standing.js").Standing} standing */
  judge(standing) {
    this.#standing = standing;
    for (const part of this.#outcomes.keys()) this.#mark(part);
  }

  /** @param {boolean} covered */
  cover(covered) {
    if (covered === this.#covered) return;
    this.#covered = covered;
    this.#revealed.clear();
    for (const part of this.#outcomes.keys()) this.#draw(part);
  }

  /**
   * @param {Part} part
   * @param {string} [status]
   */
  #draw(part, status = "No answer") {
    const [slot, outcome] = [this.#slots.get(part), this.#outcomes.get(part)];
    if (!slot) return;
    this.#blank = false;
    const { answer, seconds = 0, engine = "" } = outcome ?? {};
    const picture = outcome?.picture ?? outcome?.error?.picture;
    const solved = answer !== undefined;
    const hidden = (solved || !!picture) && this.#covered && !this.#revealed.has(part);
    const reveal = () => {
      this.#revealed.add(part);
      this.#draw(part, status);
      slot.querySelector("button")?.focus();
    };
    const shown = hidden ? "" : (answer ?? "");
    slot.className = `answer ${solved ? "solved" : ""} ${shown.length > 22 ? "long" : ""}`;
    fill(
      slot,
      h("i", { class: "star" }),
      h(
        "div",
        { class: "answer-head" },
        h("h3", {}, `Part ${part}`),
        solved && h("span", { class: "muted" }, `${duration(seconds)}, ${ENGINES[engine]}`),
      ),
      h(
        "div",
        { class: "answer-body" },
        h("code", { "data-testid": `answer-${part}`, translate: "no" }, shown),
        !solved && h("span", { class: "muted" }, status || "–"),
        solved &&
          !shown &&
          !hidden &&
          h("span", { class: "muted" }, "The answer is an empty text."),
        hidden &&
          h("button", { class: "button", type: "button", onclick: reveal }, `Show part ${part}`),
        !!shown && copyButton(`Copy part ${part}`, () => shown),
      ),
      h("p", { class: "answer-caveat" }),
      !hidden && !!picture && drawing(picture),
    );
    this.#mark(part);
  }

  /**
   * Light a part's star, or say why it has none.
   * @param {Part} part
   */
  #mark(part) {
    const slot = this.#slots.get(part);
    if (!slot || !this.#sheet || this.#outcomes.get(part)?.answer === undefined) return;
    const { doubt, stars = [] } = this.#standing ?? {};
    const why = caveat(this.#sheet, [part]) || (doubt ? `No star: ${DOUBTS[doubt]}.` : "");
    slot.querySelector(".star")?.classList.toggle("earned", stars.includes(part));
    slot.querySelector(".answer-caveat")?.replaceChildren(why);
  }
}

/** @param {string} picture rows of # and . */
function drawing(picture) {
  const rows = picture.split("\n");
  const width = Math.max(...rows.map((row) => row.length));
  const label = "The picture that the answer is read from";
  const canvas = h("canvas", { class: "answer-picture", role: "img", "aria-label": label });
  [canvas.width, canvas.height] = [width + 2, rows.length + 2];
  const pen = canvas.getContext("2d");
  if (pen) pen.fillStyle = "#ffd166";
  rows.forEach((row, y) => {
    for (const { index } of row.matchAll(/[^. ]/g)) pen?.fillRect(index + 1, y + 1, 1, 1);
  });
  return canvas;
}
