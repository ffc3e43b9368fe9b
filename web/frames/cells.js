/** An array, a stack or a deck: boxes in a row that wraps. */

/** @import { Cells, Renderer } from "./types.js" */
import { fill, h } from "../dom.js";
import { CHARACTER, clamp, most } from "./measure.js";
import { entries, isMarked, mark } from "./tones.js";

const GAP = 4;

/** @type {Renderer<Cells>} */
export function cells(panels) {
  const element = h("ol", { class: "cells", translate: "no" });
  const used = new Set(panels.flatMap(({ items }) => items.map(([, tone]) => tone)));
  const count = most(panels, ({ items }) => items.length) || 1;
  const letters = most(panels, ({ items }) => most(items, ([text]) => text.length));
  const digits = most(panels, ({ indices }) => most(indices, (index) => index.length));
  const wanted = Math.ceil(
    Math.max(count > 30 ? 24 : 36, letters * 14 * CHARACTER + 14, digits * 11 * CHARACTER + 2),
  );
  const tall = digits ? 52 : 34;
  element.style.gridAutoRows = `minmax(${tall}px, auto)`;
  const across = (/** @type {number} */ width) => Math.floor((width + GAP) / (wanted + GAP)) || 1;
  return {
    element,
    tallest: (width) => Math.ceil(count / across(width)) * (tall + 2 * GAP),
    width: clamp(240, count * (wanted + GAP), 1100),
    draw({ items, indices, key }, room) {
      const box = Math.min(wanted, room.width);
      element.style.gridTemplateColumns = `repeat(${across(room.width)}, ${box}px)`;
      const boxes = items.map(([text, tone], index) =>
        h(
          "li",
          {},
          digits > 0 && h("span", { class: "cell-index" }, indices[index] ?? ""),
          h("span", { class: `cell tone-${tone}` }, text, isMarked(tone) && mark(tone)),
          key[tone] && h("span", { class: "visually-hidden" }, ` (${key[tone]})`),
        ),
      );
      fill(element, ...(boxes.length ? boxes : [h("li", { class: "cells-none" }, "none")]));
      return false;
    },
    key: ({ key }) => entries(key, used),
  };
}
