/** What the visitor keeps in this browser. It is written at once, so a crash loses nothing. */

import { decode, encode, expendable, starsOf, VERSION } from "./records.js";

/** @import { Json, Saved } from "../types" */

const PREFIX = "twostars:";
const SETTINGS = "settings";
const SETTINGS_VERSION = 1;
/** Set and removed at once, which tells other tabs. */
const FORGOTTEN = "forgotten";
/** The name of the record for a text whose puzzle is not known yet. */
export const UNNAMED = "draft";

export class Store {
  /** @type {(name: string, problem: string | null) => void} With why some work is not saved. */
  onWritten = () => {};
  /** @type {(name: string) => void} Another tab changed this record. */
  onChanged = () => {};
  /** Everything was forgotten, in this tab or another. */
  onForgotten = () => {};
  /** @type {Map<string, object>} Records that the browser would not take. */
  #unsaved = new Map();
  #storage;

  /** @param {() => Storage} storage throws where the browser blocks it */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @param {string} name a puzzle's id, or UNNAMED
   * @returns {Saved}
   */
  load(name) {
    return decode(this.#read(name), name !== UNNAMED);
  }

  /**
   * Change a record as it stands now, whichever tab wrote it last.
   * @param {string} name
   * @param {(saved: Saved) => Saved} change
   */
  update(name, change) {
    const saved = this.load(name);
    const changed = change(saved);
    if (changed !== saved) this.#write(name, encode(changed));
  }

  /** @param {string} name */
  stars(name) {
    return starsOf(this.#read(name));
  }

  get noSpoilers() {
    const settings = this.#read(SETTINGS);
    return settings?.version === SETTINGS_VERSION && settings.noSpoilers === true;
  }

  set noSpoilers(noSpoilers) {
    this.#write(SETTINGS, { version: SETTINGS_VERSION, noSpoilers });
  }

  /** Whether this browser lets the page store anything. */
  get available() {
    try {
      return this.#storage().getItem(PREFIX) !== undefined;
    } catch {
      return false;
    }
  }

  forget() {
    for (const name of this.#names()) this.#storage().removeItem(PREFIX + name);
    if (this.#set(FORGOTTEN, {})) this.#storage().removeItem(PREFIX + FORGOTTEN);
    this.#forgotten();
  }

  /**
   * Take in another tab's write.
   * @param {{key: string | null, newValue: string | null}} event
   */
  hear({ key, newValue }) {
    if (key === null || (key === PREFIX + FORGOTTEN && newValue)) this.#forgotten();
    else if (key.startsWith(PREFIX) && newValue) this.onChanged(key.slice(PREFIX.length));
  }

  #forgotten() {
    this.#unsaved.clear();
    this.onForgotten();
  }

  #names() {
    const keys = this.available ? Object.keys(this.#storage()) : [];
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  /**
   * @param {string} name
   * @returns {Json}
   */
  #read(name) {
    return this.#unsaved.get(name) ?? this.#get(name);
  }

  /** @param {string} name */
  #get(name) {
    try {
      return JSON.parse(this.#storage().getItem(PREFIX + name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {object} record
   */
  #set(name, record) {
    try {
      this.#storage().setItem(PREFIX + name, JSON.stringify(record));
      return true;
    } catch {
      return false;
    }
  }

  /**
   * @param {string} name
   * @param {Json} record
   */
  #write(name, record) {
    this.#unsaved.set(name, record);
    if (this.#get(name)?.version > record.version) {
      return this.onWritten(name, "a newer version of Two Stars saved it. Reload to update");
    }
    if (this.#set(name, record) || this.#squeezeIn(name, { ...record })) this.#unsaved.delete(name);
    const why = `this browser's storage is ${this.available ? "full" : "blocked"}`;
    this.onWritten(name, this.#unsaved.size ? why : null);
  }

  /**
   * Make room for a record: pack what format 1 left unpacked, then give up earlier versions.
   * If even that is not enough, they are put back.
   * @param {string} name
   * @param {Json} record
   */
  #squeezeIn(name, record) {
    /** @type {Map<string, Saved>} */
    const records = new Map([[name, record]]);
    for (const other of this.#names().filter((each) => each !== name && each !== SETTINGS)) {
      if (this.#get(other)?.version === 1) this.#set(other, encode(this.load(other)));
      const stored = this.#get(other);
      if (stored?.version === VERSION) records.set(other, stored);
    }
    const before = structuredClone(records);
    for (const [owner, entry] of expendable(records)) {
      if (this.#set(name, record)) return true;
      const thinned = /** @type {Saved} */ (records.get(owner));
      thinned.earlier = thinned.earlier.filter((each) => each !== entry);
      if (owner !== name) this.#set(owner, thinned);
    }
    if (this.#set(name, record)) return true;
    for (const [other, whole] of before) if (other !== name) this.#set(other, whole);
    return false;
  }
}
