/** Records, with the one that this step is about picked out. */

/** @import { Item, Key, Renderer, Table } from "./types.js" */
import { fill, h } from "../dom.js";
import { CHARACTER, clamp, most } from "./measure.js";
import { entries, isMarked, mark } from "./tones.js";

const NUMBER = /^(?:[-+−]?[\d,.]+%?|[-–—…]?)$/;
const ROW = 29; // CSS pixels
const WRAPPED = 16; // characters: a column is squeezed no narrower
const UNBROKEN = { number: 26, words: 12 }; // characters: a column of no more never wraps
/** As in frames.css: the type's size, and the space beside a cell's text. */
const SIZES = { roomy: { font: 13, padding: 22 }, compact: { font: 11, padding: 10 } };

/** @typedef {{ name: string, letters: number, marked: boolean, numeric: boolean }} Column */

/** @type {Renderer<Table>} */
export function table(panels) {
  const rows = panels.flatMap((panel) => panel.rows);
  const used = new Set(rows.flatMap((row) => row.map(([, tone]) => tone)));
  const columns = panels[0].columns.map((name, index) => {
    const items = rows.map((row) => row[index] ?? ["", "plain"]);
    return {
      name,
      letters: Math.min(
        72,
        most(items, ([text]) => text.length),
      ),
      marked: items.some(([, tone]) => isMarked(tone)),
      numeric: items.every(([text]) => NUMBER.test(text)),
    };
  });
  const wanted = sum(widthsOf(columns, "roomy", Infinity));
  const heads = columns.map(({ name, numeric, marked }) =>
    h("th", { scope: "col", class: classes({ numeric, marked }) }, name),
  );
  const body = h("tbody", { translate: "no" });
  const sheet = h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body);
  const element = h("div", { class: "records", tabindex: 0 }, sheet);
  const height = (most(panels, (panel) => panel.rows.length) + 1) * ROW + 2;
  return {
    element,
    tallest: () => height,
    width: clamp(240, wanted, 1100),
    draw({ rows, current, key }, room) {
      const compact = sum(widthsOf(columns, "roomy", WRAPPED)) > room.width;
      const widths = fitted(columns, compact, Math.min(room.width, wanted * 1.5));
      const total = Math.floor(sum(widths));
      for (const [index, head] of heads.entries()) head.style.width = `${widths[index]}px`;
      sheet.style.width = `${total}px`;
      element.classList.toggle("compact", compact);
      const lines = rows.map((row, index) =>
        h(
          "tr",
          { "aria-current": index === current && "true" },
          ...columns.map((column, at) => cell(row[at] ?? ["", "plain"], column, key)),
        ),
      );
      fill(body, ...lines);
      return false;
    },
    key: ({ key }) =>
      entries(key, used).map((entry) =>
        entry.look === "box" ? { ...entry, look: "type" } : entry,
      ),
  };
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/**
 * @param {Column[]} columns
 * @param {keyof typeof SIZES} size
 * @param {number} wrap the characters after which a long text goes on a new line
 */
function widthsOf(columns, size, wrap) {
  const { font, padding } = SIZES[size];
  return columns.map(({ name, letters, marked, numeric }, index) => {
    const head = wrap < Infinity ? most(name.split(" "), (word) => word.length) : name.length;
    const text =
      letters <= (numeric ? UNBROKEN.number : UNBROKEN.words) ? letters : Math.min(letters, wrap);
    const extras = (marked ? 18 : 0) + (index ? 0 : 10);
    return Math.max(head, text) * font * CHARACTER + padding + extras;
  });
}

/**
 * Widths that add up to `room` if they can. Columns give way only where their text can wrap.
 * @param {Column[]} columns
 * @param {boolean} compact
 * @param {number} room
 */
function fitted(columns, compact, room) {
  const size = compact ? "compact" : "roomy";
  const full = widthsOf(columns, size, Infinity);
  if (sum(full) <= room) return full.map((width) => (width * room) / sum(full));
  const least = widthsOf(columns, size, compact ? WRAPPED / 2 : WRAPPED);
  const share = Math.max(0, room - sum(least)) / (sum(full) - sum(least) || 1);
  return least.map((width, index) => width + (full[index] - width) * share);
}

/**
 * @param {Item} item
 * @param {{ numeric: boolean, marked: boolean }} column
 * @param {Key} key
 */
function cell([text, tone], { numeric, marked }, key) {
  return h(
    "td",
    { class: `tone-${tone} ${classes({ numeric, marked })}` },
    isMarked(tone) && mark(tone),
    text,
    key[tone] && h("span", { class: "visually-hidden" }, ` (${key[tone]})`),
  );
}

/** @param {Record<string, boolean>} flags */
function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}
