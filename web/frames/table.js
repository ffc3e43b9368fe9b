/** Records, with the one that this step is about picked out. */

/** @import { Item, Key, Renderer, Table } from "./types.js" */
import { fill, h } from "../dom.js";
import { CHARACTER, clamp, most } from "./measure.js";
import { entries, isMarked, mark } from "./tones.js";

const NUMBER = /^(?:[-+−]?[\d,.]+%?|[-–—…]?)$/;
const ROW = 29; // CSS pixels
const LETTER = 13 * CHARACTER;

/** @type {Renderer<Table>} */
export function table(panels) {
  const rows = panels.flatMap((panel) => panel.rows);
  const used = new Set(rows.flatMap((row) => row.map(([, tone]) => tone)));
  const columns = panels[0].columns.map((name, index) => {
    const items = rows.map((row) => row[index] ?? ["", "plain"]);
    const marked = items.some(([, tone]) => isMarked(tone));
    const letters = most(items, ([text]) => text.length);
    const numeric = items.every(([text]) => NUMBER.test(text));
    const padding = 22 + (marked ? 18 : 0) + (index ? 0 : 10);
    const width = Math.max(Math.min(letters, 72) * LETTER, name.length * 7.8) + padding;
    return { name, marked, numeric, width, least: Math.min(width, numeric ? 220 : 160) };
  });
  const [width, least] = /** @type {const} */ (["width", "least"]).map((field) =>
    columns.reduce((sum, column) => sum + column[field], 0),
  );
  const heads = columns.map(({ name, numeric, marked }) =>
    h("th", { scope: "col", class: classes({ numeric, marked }) }, name),
  );
  const body = h("tbody", { translate: "no" });
  const sheet = h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body);
  const element = h("div", { class: "records" }, sheet);
  const height = (most(panels, (panel) => panel.rows.length) + 1) * ROW + 2;
  return {
    element,
    tallest: () => height,
    width: clamp(240, width, 1100),
    draw({ rows, current, key }, room) {
      const total = clamp(least, room.width, width * 1.5);
      // Columns give up width only where their text can wrap.
      const squeeze = total < width ? (total - least) / (width - least) : 0;
      columns.forEach((column, index) => {
        const squeezed = column.least + (column.width - column.least) * squeeze;
        heads[index].style.width = `${total < width ? squeezed : (column.width * total) / width}px`;
      });
      sheet.style.width = `${Math.floor(total)}px`;
      if (total > room.width) element.tabIndex = 0;
      else element.removeAttribute("tabindex");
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
