/**
 * What is on the desk: the open puzzle, its text and its parameters, and what of that is saved.
 *
 * Samples and shared links are *lent*: shown in place of the visitor's own work, and not saved over
 * it. A puzzle that was detected, not picked, is let go when its text is replaced.
 */

import { changesFor } from "./parameters.js";
import { DRAFT, same } from "./storage.js";

/** @import { Changes, Puzzle, Script } from "../types" */
/** @import { Store, Work } from "./storage.js" */
/** @typedef {{about: string, text?: string, params?: Changes, link?: true}} Loan */

export class Desk {
  /** @type {Puzzle | null} */
  puzzle = null;
  detected = false;
  /** @type {Loan | null} */
  loan = null;
  /** @type {(field: keyof Work) => void} Saving moved another tab's work to the earlier versions. */
  onClash = () => {};
  /** @type {Work} The visitor's own work, as this tab last read or wrote it. */
  #own = { text: "", params: {}, script: null };
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  get name() {
    return this.puzzle?.id ?? DRAFT;
  }

  get text() {
    return this.loan?.text ?? this.#own.text;
  }

  get params() {
    return this.puzzle ? changesFor(this.puzzle, this.loan?.params ?? this.#own.params) : {};
  }

  get script() {
    return this.#own.script;
  }

  /** Whether another tab has saved something else than this one shows. */
  get outdated() {
    const { text, params, script } = this.#store.load(this.name);
    return !same({ text, params, script }, this.#own);
  }

  /**
   * Open a puzzle, or none, with what was saved for it.
   * @param {Puzzle | null} puzzle
   * @param {boolean} [detected]
   */
  open(puzzle, detected = false) {
    [this.puzzle, this.detected, this.loan] = [puzzle, detected, null];
    const { text, params, script } = this.#store.load(this.name);
    this.#own = { text, params, script };
  }

  /**
   * Take the text that is on the desk over to the puzzle that it belongs to.
   * @param {Puzzle} puzzle
   * @param {boolean} detected
   */
  assign(puzzle, detected) {
    const [text, loan, wasDraft] = [this.text, this.loan, !this.puzzle];
    this.open(puzzle, detected);
    if (loan?.text !== undefined) {
      this.loan = { ...loan, params: {} };
      return;
    }
    this.#put("text", text, false);
    if (wasDraft && this.#store.load(DRAFT).text === text)
      this.#store.save(DRAFT, "text", "", text);
  }

  /**
   * @param {string} text
   * @param {boolean} replaced it is another text, not an edit of the one before
   */
  write(text, replaced) {
    if (replaced && this.detected) this.open(null);
    const edited = !replaced && this.loan?.text === undefined;
    if (!replaced && this.loan?.params) this.#put("params", this.params, false);
    this.loan = null;
    this.#put("text", text, edited);
  }

  /** @param {Changes} params */
  setParams(params) {
    if (this.loan?.text !== undefined) {
      this.loan = { ...this.loan, params };
      return;
    }
    this.#put("params", params, !this.loan);
    this.loan = null;
  }

  /** @param {Script} script */
  setScript(script) {
    this.#put("script", script, true);
  }

  /** @param {import("./storage.js").Earlier} earlier */
  restore({ field, value }) {
    this.loan = null;
    this.#put(field, value, false);
  }

  /**
   * @template {keyof Work} F
   * @param {F} field
   * @param {Work[F]} value
   * @param {boolean} edited the value before need not be kept
   */
  #put(field, value, edited) {
    const moved = this.#store.save(this.name, field, value, edited ? this.#own[field] : undefined);
    this.#own[field] = value;
    if (moved && edited) this.onClash(field);
  }
}
