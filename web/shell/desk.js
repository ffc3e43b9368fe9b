/**
 * What is on the desk: the open puzzle, the sheet in the box and the script. It touches no page.
 *
 * Whatever is written is a *draft*. Only standing.js, or the visitor's word, makes one the puzzle's
 * *input*, and no draft displaces that. Samples and links are *lent*: shown, and not saved.
 */

import { BLANK, changesFor, isAnother, isBlank, isTooLarge, same, shelved } from "./sheets.js";
import { adopted, settle } from "./standing.js";
import { UNNAMED } from "./storage.js";

/** @import { Changes, Earlier, Puzzle, Saved, Script, Sheet } from "../types" */
/** @typedef {"visitor" | "detection" | "chance"} Chooser */
/**
 * @typedef {object} Loan
 * @property {string} about
 * @property {Changes} params
 * @property {string} [text] without one, the constants are lent to the visitor's own text
 * @property {string} [link] the payload that it came in
 * @property {Puzzle} [home] the puzzle that the visitor left for it
 */

export class Desk {
  /** @type {Puzzle | null} */
  puzzle = null;
  /** @type {Chooser} A puzzle that the visitor did not choose is let go when another text comes. */
  chosenBy = "visitor";
  /** @type {Loan | null} */
  loan = null;
  /** Saving moved another tab's work to the earlier versions. */
  onClash = () => {};
  /** The visitor's own sheet and script, as this tab last read or wrote them. */
  #own = BLANK;
  /** @type {Script | null} */
  #script = null;
  #store;

  /** @param {import("./storage.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  get name() {
    return this.puzzle?.id ?? UNNAMED;
  }

  get saved() {
    return this.#store.load(this.name);
  }

  /** What the box holds when nothing is lent. */
  get own() {
    return this.#own;
  }

  /** @returns {Sheet} What the box holds. */
  get sheet() {
    const { text, params } = this;
    return this.#borrowing ? { text, params, origin: "borrowed" } : { ...this.#own, params };
  }

  get text() {
    return this.loan?.text ?? this.#own.text;
  }

  get params() {
    return this.puzzle ? changesFor(this.puzzle, (this.loan ?? this.#own).params) : {};
  }

  get script() {
    return this.#script;
  }

  /** Whether another tab has saved something else than this one shows. */
  get outdated() {
    const { draft, input, script } = this.saved;
    const { text, params } = draft ?? input ?? BLANK;
    return !same([text, params, script], [this.#own.text, this.#own.params, this.#script]);
  }

  get #borrowing() {
    return this.loan?.text !== undefined;
  }

  /**
   * Open a puzzle, or none, with what was saved for it.
   * @param {Puzzle | null} puzzle
   * @param {Chooser} [chosenBy]
   */
  open(puzzle, chosenBy = "visitor") {
    [this.puzzle, this.chosenBy, this.loan] = [puzzle, chosenBy, null];
    const { draft, input, script } = this.saved;
    this.#own = draft ?? input ?? BLANK;
    this.#script = script;
  }

  /**
   * Take the text in the box over to another puzzle, or to none. Its constants stay behind.
   * @param {Puzzle | null} puzzle
   * @param {Chooser} [chosenBy]
   * @param {string[]} [lookAlikes] other puzzles that it may as well be for
   */
  assign(puzzle, chosenBy, lookAlikes) {
    const { name, loan } = this;
    const { text, origin } = this.#own;
    this.open(puzzle, chosenBy);
    if (loan?.text !== undefined) {
      this.loan = { about: loan.about, text: loan.text, params: {} };
      return;
    }
    if (!text.trim()) return;
    this.#place({ text, params: {}, origin, lookAlikes });
    if (name === this.name) return;
    this.#store.update(name, (saved) =>
      saved.draft?.text === text ? { ...saved, draft: null } : saved,
    );
  }

  /**
   * @param {string} text
   * @param {boolean} [replaced] it came in place of all that the box held, however like that it is
   * @param {Sheet["origin"]} [origin]
   */
  write(text, replaced = false, origin = undefined) {
    const { sheet: before, loan } = this;
    if (text === before.text && !loan) return;
    const edited = !replaced && !isAnother(before.text, text);
    const base = this.#borrowing ? before : this.#own;
    if (edited && text.trim()) return this.#place({ ...base, text }, !this.#borrowing);
    if (text.trim() && this.chosenBy !== "visitor") return this.bring(text, origin);
    // Constants that were set on an empty box were meant for the text to come.
    const params = isBlank(before) && !loan ? before.params : {};
    this.#place({ text, params, origin, over: before.over }, edited && !this.#borrowing);
  }

  /**
   * Let the puzzle go, and put down a text that has yet to be detected.
   * @param {string} text
   * @param {Sheet["origin"]} [origin]
   */
  bring(text, origin) {
    const over = this.saved.input ? this.name : this.#own.over;
    this.open(null);
    this.#place({ text, params: {}, origin, over });
  }

  /** @param {Changes} params */
  setParams(params) {
    if (this.loan && this.#borrowing) this.loan = { ...this.loan, params };
    else this.#place({ ...this.#own, params }, true);
  }

  /**
   * @param {Script} script
   * @param {boolean} [replaced] it is not an edit of the one before
   */
  setScript(script, replaced = false) {
    const mine = this.#script;
    this.#script = script;
    this.#store.update(this.name, (saved) => {
      const old = saved.script;
      const written = old && (old.source.trim() || old.helpers.length) && !same(old, script);
      if (!written || (!replaced && same(old, mine))) return { ...saved, script };
      if (!replaced) this.onClash();
      return { ...shelved(saved, "script", old), script };
    });
  }

  /** Show the real input again. A draft becomes an earlier version. */
  backToInput() {
    this.#place(this.saved.input ?? this.#own);
  }

  /** The visitor says that the text is for the open puzzle, and for none of its look-alikes. */
  confirm() {
    this.#place({ ...this.#own, lookAlikes: undefined }, true);
  }

  /** The visitor says that the text is their input. The one before becomes an earlier version. */
  claim() {
    const { text, params } = this.#own;
    this.#own = { text, params };
    this.#store.update(this.name, (saved) => adopted(saved, this.#own));
  }

  /**
   * Gives the function that judges this text by its run, even once the desk has moved on.
   * @returns {(run: import("./standing.js").Run) => import("./standing.js").Standing}
   */
  referee() {
    const [name, sheet] = [this.name, this.#borrowing ? this.sheet : this.#own];
    return (run) => {
      const standing = settle(this.#store, name, sheet, run);
      const { input } = this.saved;
      if (input?.text === this.#own.text) this.#own = { ...input, params: this.#own.params };
      return standing;
    };
  }

  /** @param {Earlier} earlier */
  restore({ field, value }) {
    this.loan = null;
    if (field === "script") this.setScript(value, true);
    else this.#place(field === "params" ? { ...this.#own, params: value } : value);
  }

  /**
   * Put a sheet in the box, and save it.
   * @param {Sheet} sheet
   * @param {boolean} [edited] it was made from the sheet before, which need not be kept
   */
  #place({ unchecked, ...sheet }, edited = false) {
    const mine = this.#own;
    /** @type {(saved: Saved, old: Sheet | null) => Saved} */
    const displace = (saved, old) => {
      if (!old || isBlank(old) || alike(old, sheet)) return saved;
      if (edited && alike(old, mine) && !isTooLarge(sheet)) return saved;
      if (edited && !alike(old, mine)) this.onClash();
      return shelved(saved, "draft", old);
    };
    [this.#own, this.loan] = [sheet, null];
    this.#store.update(this.name, (saved) => {
      const { input, draft } = saved;
      const cleared = displace(saved, draft);
      if (input?.text === sheet.text) {
        this.#own = { ...input, params: sheet.params };
        const kept = same(input.params, {}) ? cleared : displace(cleared, input);
        return { ...kept, input: this.#own, draft: null };
      }
      const nothing = isTooLarge(sheet) || (isBlank(sheet) && same(sheet.params, {}));
      return { ...cleared, draft: nothing ? null : sheet };
    });
  }
}

/**
 * @param {Sheet} a
 * @param {Sheet} b
 */
function alike(a, b) {
  return a.text === b.text && same(a.params, b.params);
}
