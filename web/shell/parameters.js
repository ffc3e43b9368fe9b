/** The fields for a puzzle's constants: one for both parts, or one each where the defaults differ. */

import { byId, fill, h } from "../dom.js";
import { grouped } from "../format.js";
import { changesFor } from "./sheets.js";

/** @import { Changes, Parameter, Part, Puzzle } from "../types" */
/** @typedef {{parameter: Parameter, parts: Part[], label: string, input: HTMLInputElement}} Field */

/** @param {HTMLInputElement} input */
function numberIn({ value }) {
  const digits = value.trim().replace(/[,_\s](?=\d{3}(?!\d))/g, "");
  return /^-?\d{1,40}$/.test(digits) ? Number(digits) : digits ? Number.NaN : null;
}

export class ParameterFields {
  /** @type {(changes: Changes) => void} */
  onChange = () => {};
  /** @type {() => void} */
  onSubmit = () => {};
  /** @type {Field[]} */
  #fields = [];

  /**
   * @param {Puzzle | null} puzzle
   * @param {Changes} changes
   */
  show(puzzle, changes) {
    const box = byId("parameters", HTMLDetailsElement);
    box.hidden = !puzzle?.parameters.length;
    box.open ||= Object.keys(changes).length > 0;
    this.#fields = [];
    if (!puzzle) return;
    const rows = puzzle.parameters.flatMap((parameter) => {
      const { name, defaults } = parameter;
      const parts = puzzle.parts.filter((part) => part in defaults);
      const values = new Set(parts.map((part) => `${defaults[part]} ${changes[part]?.[name]}`));
      return (values.size > 1 ? parts.map((part) => [part]) : [parts]).map((some) =>
        this.#row(puzzle, parameter, some, changes[some[0]]?.[name]),
      );
    });
    const reset = () => {
      for (const { input, parameter, parts } of this.#fields) {
        input.value = `${parameter.defaults[parts[0]] ?? ""}`;
      }
      this.#changed(puzzle);
      this.onSubmit();
    };
    fill(
      byId("parameter-fields"),
      h("div", { class: "fields" }, ...rows),
      h("div", {}, h("button", { class: "button", type: "button", onclick: reset }, "Reset")),
    );
    this.#summarise(changes);
  }

  /** What is wrong with a field's text, if anything is. Python checks the bounds. */
  complaint() {
    const field = this.#fields.find(({ input }) => Number.isNaN(numberIn(input)));
    return field && `${field.label} must be a whole number, not “${field.input.value}”.`;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Parameter} parameter
   * @param {Part[]} parts
   * @param {number | undefined} value
   */
  #row(puzzle, parameter, parts, value) {
    const { name, about, minimum, maximum, defaults } = parameter;
    const label = parts.length < puzzle.parts.length ? `${name} (part ${parts[0]})` : name;
    const id = `parameter-${name}-${parts[0]}`;
    const input = h("input", {
      id,
      type: "text",
      inputmode: minimum < 0 ? "text" : "numeric",
      autocomplete: "off",
      value: value ?? defaults[parts[0]],
      placeholder: defaults[parts[0]] ?? "from the input",
      "aria-describedby": `${id}-about`,
      oninput: () => this.#changed(puzzle),
      onkeydown: (event) => event.key === "Enter" && !event.ctrlKey && this.onSubmit(),
    });
    this.#fields.push({ parameter, parts, label, input });
    const bounds = `${about}, ${grouped(minimum)} to ${grouped(maximum)}`;
    const help = h("small", { id: `${id}-about`, class: "muted" }, bounds);
    return h(
      "div",
      { class: "field" },
      h("label", { for: id, translate: "no" }, label),
      input,
      help,
    );
  }

  /** @param {Puzzle} puzzle */
  #changed(puzzle) {
    /** @type {Changes} */
    const given = {};
    for (const { parameter, parts, input } of this.#fields) {
      const value = numberIn(input);
      input.ariaInvalid = Number.isNaN(value) ? "true" : null;
      if (value === null || Number.isNaN(value)) continue;
      const held = Math.max(-Number.MAX_SAFE_INTEGER, Math.min(value, Number.MAX_SAFE_INTEGER));
      for (const part of parts) given[part] = { ...given[part], [parameter.name]: held };
    }
    const changes = changesFor(puzzle, given);
    this.#summarise(changes);
    this.onChange(changes);
  }

  /** @param {Changes} changes */
  #summarise(changes) {
    byId("parameters-changed").textContent = Object.keys(changes).length ? "changed" : "";
  }
}
