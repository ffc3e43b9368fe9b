import { h } from "./dom.js";

/**
 * Radio buttons for the part that a view is about. Hidden for a puzzle with one part.
 * @param {import("./types").ViewContext} context
 * @param {(part: import("./types").Part) => void} onChange
 */
export function partPicker(context, onChange) {
  const choices = context.puzzle.parts.map((part) => {
    const onchange = () => {
      context.setPart(part);
      onChange(part);
    };
    const checked = part === context.part;
    const radio = h("input", { type: "radio", name: "part", value: part, checked, onchange });
    return h("label", {}, radio, h("span", {}, `Part ${part}`));
  });
  const hidden = choices.length < 2;
  return h(
    "div",
    { class: "segmented", role: "radiogroup", "aria-label": "Part", hidden },
    ...choices,
  );
}
