/** The stored form of one puzzle's work, and its migration. docs/formats.md gives the formats. */

import lz from "lz-string";

/** @import { Earlier, Json, Part, Saved, Sheet } from "../types" */

export const VERSION = 2;
const PACKED_KEYS = ["text", "source"];
const MOST_REMEMBERED = 100;

/** A record is written at each key press, and only the text that changed need be packed again. */
const packedForms = /** @type {Map<string, string>} */ (new Map());
const plainForms = /** @type {Map<string, string>} */ (new Map());

/**
 * @param {string} plain
 * @param {string} packed
 */
function remember(plain, packed) {
  if (packedForms.size > MOST_REMEMBERED) for (const map of [packedForms, plainForms]) map.clear();
  packedForms.set(plain, packed);
  plainForms.set(packed, plain);
}

/** @param {string} plain */
function pack(plain) {
  const packed = packedForms.get(plain) ?? lz.compressToUTF16(plain);
  remember(plain, packed);
  return packed;
}

/** @param {string} packed */
function unpack(packed) {
  const plain = plainForms.get(packed) ?? lz.decompressFromUTF16(packed) ?? "";
  remember(plain, packed);
  return plain;
}

/**
 * A copy of a record, with every text and source changed.
 * @param {Json} record
 * @param {(text: string) => string} change
 */
function withTexts(record, change) {
  return JSON.parse(JSON.stringify(record), (key, value) =>
    PACKED_KEYS.includes(key) && typeof value === "string" ? change(value) : value,
  );
}

/** @param {Json} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {Json} value */
const listed = (value) => (Array.isArray(value) ? value : []);
/** @param {Json} value */
const isSheet = (value) => typeof value?.text === "string" && isObject(value.params);
/** @param {Json} value */
const isScript = (value) => typeof value?.source === "string" && Array.isArray(value.helpers);
/** @type {Record<string, (value: Json) => boolean>} */
const SOUND = { input: isSheet, draft: isSheet, script: isScript, params: isObject };

/**
 * Format 1 had one text and did not know whether it was real. It is guarded as the input, and
 * gives way to the first text that is known to be real.
 * @param {Json} record
 * @param {boolean} named it is a puzzle's record
 */
function migrated({ text, params, script, stars, earlier }, named) {
  /** @type {Sheet} */
  const sheet = { text: text ?? "", params: isObject(params) ? params : {} };
  const isInput = named && typeof text === "string" && text.trim();
  return {
    input: isInput ? { ...sheet, unchecked: true } : null,
    draft: isInput ? null : sheet,
    script,
    stars,
    earlier: listed(earlier).map((entry) =>
      entry?.field === "text"
        ? { ...entry, field: "input", value: { text: entry.value, params: {} } }
        : entry,
    ),
  };
}

/**
 * What is sound of a stored record, of either format.
 * @param {Json} record
 * @param {boolean} named it is a puzzle's record
 * @returns {Saved}
 */
export function decode(record, named) {
  let work = /** @type {Json} */ ({});
  if (record?.version === 1) work = migrated(record, named);
  if (record?.version === VERSION) work = withTexts(record, unpack);
  return {
    input: isSheet(work.input) ? work.input : null,
    draft: isSheet(work.draft) ? work.draft : null,
    script: isScript(work.script) ? work.script : null,
    stars: starsOf(record),
    earlier: listed(work.earlier).filter((entry) => SOUND[entry?.field]?.(entry.value)),
  };
}

/**
 * @param {Saved} saved
 * @returns {Saved & {version: number}} with its texts packed
 */
export function encode(saved) {
  return { version: VERSION, ...withTexts(saved, pack) };
}

/**
 * Both formats hold stars in the open, so the calendar unpacks nothing.
 * @param {Json} record
 * @returns {Part[]}
 */
export function starsOf(record) {
  return record?.version <= VERSION ? listed(record.stars) : [];
}

/**
 * Every earlier version of some records, in the order in which they give way: drafts first, and
 * the oldest first.
 * @param {Map<string, Saved>} records
 * @returns {[name: string, entry: Earlier][]}
 */
export function expendable(records) {
  const rank = (/** @type {Earlier} */ { field }) => Number(field !== "draft");
  return [...records]
    .flatMap(([name, { earlier }]) =>
      listed(earlier).map((entry) => /** @type {[string, Earlier]} */ ([name, entry])),
    )
    .sort(([, a], [, b]) => rank(a) - rank(b) || a.at - b.at);
}
