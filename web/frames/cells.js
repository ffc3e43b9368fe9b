/** An array, a stack or a deck: boxes in a row that wraps. */

/** @import { Cells, Renderer } from "./types.js" */
import { fill, h } from "../dom.js";
import { CHARACTER, clamp, most } from "./measure.js";
import { entries, isMarked, mark } from "./tones.js";

const GAP = 4;
const RAGGED = 4; // boxes are of one width, unless the longest text is this many times the mean

/** @type {Renderer<Cells>} */
export function cells(panels) {
  const element = h("ol", { class: "cells", translate: "no" });
  const all = panels.flatMap(({ items }) => items);
  const used = new Set(all.map(([, tone]) => tone));
  const longest = most(all, ([text]) => text.length);
  const ragged = longest * all.length > RAGGED * all.reduce((n, [text]) => n + text.length, 0);
  const digits = most(panels, ({ indices }) => most(indices, (index) => index.length));
  const crowded = most(panels, ({ items }) => items.length) > 30;
  const least = Math.max(crowded ? 24 : 36, digits * 11 * CHARACTER + 4);
  const widthOf = (/** @type {string} */ text) =>
    Math.ceil(Math.max(least, (ragged ? text.length : longest) * 14 * CHARACTER + 14));
  const rows = panels.map(({ items }) => items.map(([text]) => widthOf(text) + GAP));
  const rowHeight = (digits ? 52 : 34) + 2 * GAP;
  return {
    element,
    width: clamp(
      240,
      most(rows, (row) => row.reduce((a, b) => a + b, 0)),
      1100,
    ),
    tallest: (width) => most(rows, (row) => linesOf(row, width + GAP)) * rowHeight,
    draw({ items, indices, key }) {
      const boxes = items.map(([text, tone], index) => {
        const box = h(
          "li",
          {},
          digits > 0 && h("span", { class: "cell-index" }, indices[index] ?? ""),
          h("span", { class: `cell tone-${tone}` }, text, isMarked(tone) && mark(tone)),
          key[tone] && h("span", { class: "visually-hidden" }, ` (${key[tone]})`),
        );
        box.style.width = `${widthOf(text)}px`;
        return box;
      });
      fill(element, ...(boxes.length ? boxes : [h("li", { class: "cells-none" }, "none")]));
      return false;
    },
    key: ({ key }) => entries(key, used),
  };
}

/**
 * How many lines some boxes wrap into.
 * @param {number[]} widths
 * @param {number} room
 */
function linesOf(widths, room) {
  let [lines, taken] = [1, 0];
  for (const width of widths) {
    if (taken && taken + width > room) [lines, taken] = [lines + 1, 0];
    taken += width;
  }
  return lines;
}
