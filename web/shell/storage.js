/** What the visitor keeps in this browser, in localStorage. docs/formats.md gives the format. */

/** @import { Changes, Part, Script } from "../types" */
/** @typedef {{text: string, params: Changes, script: Script | null}} Work */
/** @typedef {{[F in keyof Work]: {field: F, value: Work[F], at: number}}[keyof Work]} Earlier */
/** @typedef {Work & {stars: Part[], earlier: Earlier[]}} Saved */

const VERSION = 1;
const PREFIX = "twostars:";
const MOST_EARLIER = 6;
/** The name of the record for a text whose puzzle is not known yet. */
export const DRAFT = "draft";

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Work[keyof Work]} value */
const blank = (value) => (typeof value === "string" ? !value.trim() : !value || same(value, {}));

export class Store {
  /** @type {(problem: string | null) => void} Called after each write, with why it failed. */
  onWritten = () => {};
  /** @type {(name: string | null) => void} Another tab changed this record, or (null) all. */
  onChanged = () => {};
  /** @type {Map<string, object>} Records that the browser would not take. */
  #unsaved = new Map();

  constructor() {
    window.addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(PREFIX)) this.onChanged(key?.slice(PREFIX.length) ?? null);
    });
  }

  /**
   * @param {string} name a puzzle's id, or DRAFT
   * @returns {Saved}
   */
  load(name) {
    const { text, params, script, stars, earlier } = this.#read(name);
    return {
      text: typeof text === "string" ? text : "",
      params: isObject(params) ? params : {},
      script: typeof script?.source === "string" && Array.isArray(script.helpers) ? script : null,
      stars: Array.isArray(stars) ? stars : [],
      earlier: Array.isArray(earlier) ? earlier.filter((entry) => entry?.value) : [],
    };
  }

  /**
   * Save one field. What it held moves to the earlier versions, unless it is `replaces`: the value
   * that the new one was edited from. Returns whether something moved.
   * @template {keyof Work} F
   * @param {string} name
   * @param {F} field
   * @param {Work[F]} value
   * @param {Work[F]} [replaces]
   */
  save(name, field, value, replaces) {
    const saved = this.load(name);
    const old = saved[field];
    if (same(old, value)) return false;
    const displaced = !blank(old) && !same(old, replaces);
    const kept = saved.earlier.filter((e) => !same(e.value, value) && !same(e.value, old));
    const earlier = displaced ? [{ field, value: old, at: Date.now() }, ...kept] : kept;
    this.#write(name, { ...saved, [field]: value, earlier: earlier.slice(0, MOST_EARLIER) });
    return displaced;
  }

  /**
   * @param {string} name
   * @param {Part} part
   */
  award(name, part) {
    const saved = this.load(name);
    if (!saved.stars.includes(part)) this.#write(name, { ...saved, stars: [...saved.stars, part] });
  }

  get noSpoilers() {
    return this.#read("settings").noSpoilers === true;
  }

  set noSpoilers(noSpoilers) {
    this.#write("settings", { noSpoilers });
  }

  /** Whether this browser lets the page store anything. */
  get available() {
    try {
      return localStorage.getItem(PREFIX) !== undefined;
    } catch {
      return false;
    }
  }

  forget() {
    this.#unsaved.clear();
    if (!this.available) return;
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) localStorage.removeItem(key);
    }
  }

  /**
   * @param {string} name
   * @returns {import("../types").Json}
   */
  #read(name) {
    const stored = this.#stored(name);
    return this.#unsaved.get(name) ?? (stored?.version === VERSION ? stored : {});
  }

  /** @param {string} name */
  #stored(name) {
    try {
      return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {object} fields
   */
  #write(name, fields) {
    const record = { version: VERSION, ...fields };
    this.#unsaved.set(name, record);
    if (this.#stored(name)?.version > VERSION) {
      return this.onWritten("a newer version of Two Stars saved it. Reload to update");
    }
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(record));
      this.#unsaved.delete(name);
      if (!this.#unsaved.size) this.onWritten(null);
    } catch {
      this.onWritten(`this browser's storage is ${this.available ? "full" : "blocked"}`);
    }
  }
}
