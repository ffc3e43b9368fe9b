/** The key under a panel. */

/** @import { Entry } from "./types.js" */
import { h, svg } from "../dom.js";
import { isMarked, mark, SHAPES, STROKES } from "./tones.js";

/** @param {Entry[]} entries */
export function keyItems(entries) {
  const labelled = entries.filter(({ label }) => label);
  const labels = [...new Set(labelled.map(({ label }) => label))];
  return labels.map((label) => {
    const alike = labelled.filter((entry) => entry.label === label);
    const looks = new Map(alike.map((entry) => [`${entry.tone} ${entry.look}`, entry]));
    return h("li", {}, ...[...looks.values()].map(swatch), label);
  });
}

/** @param {Entry} entry */
function swatch({ tone, look, letter }) {
  if (look === "mark") return mark(tone);
  const named = { class: `key-${look} tone-${tone}`, "aria-hidden": "true" };
  if (look === "type") return h("span", named);
  if (look === "line") {
    const [width, dashes] = STROKES[tone];
    const stroke = { "stroke-width": width, "stroke-dasharray": dashes.join(" ") };
    return svg("svg", { ...named, viewBox: "0 0 30 8" }, svg("path", { d: "M2 4h26", ...stroke }));
  }
  if (letter)
    return h("span", { ...named, class: `key-letter tone-${tone}`, "data-letter": letter });
  return svg(
    "svg",
    { ...named, viewBox: "-1.7 -1.7 3.4 3.4" },
    isMarked(tone) && svg("path", { d: SHAPES[tone] }),
  );
}
