/** The editor with the script's helper modules, and the ways to bring files in. */

import { fill, h } from "../dom.js";
import { isAnother } from "../shell/sheets.js";

/** @import { Script } from "../types" */

const MOST_CHARACTERS = 500_000;

export class ScriptBox {
  /** @type {(script: Script, replaced: boolean) => void} `replaced` is more than an edit. */
  onChange = () => {};
  onSubmit = () => {};
  /** Called before files are taken in. */
  onFiles = () => {};
  /** @type {(why: string) => void} */
  onRefused = () => {};
  /** @type {import("./editor.js").Editor | undefined} */
  #editor;
  #host = h("div", { class: "check-editor", translate: "no" });
  #helpers = h("ul", { class: "check-helpers", "aria-label": "Helper modules" });
  #scriptPicker = this.#picker("Script file", false);
  #helperPicker = this.#picker("Helper module files", true);
  #addButton = this.#button("Add helper modules", () => this.chooseHelpers());

  /**
   * @param {Script} script
   * @param {AbortSignal} signal
   */
  constructor(script, signal) {
    this.script = script;
    const open = this.#button("Open a script", () => this.#scriptPicker.click());
    const pickers = [this.#scriptPicker, this.#helperPicker];
    const tools = h("div", { class: "row" }, open, this.#addButton, this.#helpers, ...pickers);
    this.element = h("div", { class: "stack check-script" }, this.#host, tools);
    this.#drawHelpers();
    import("./editor.js").then(
      ({ Editor }) => {
        if (signal.aborted) return;
        const onEdit = (/** @type {string} */ source, /** @type {boolean} */ overAll) =>
          this.#change({ source }, overAll || isAnother(this.script.source, source));
        const onSubmit = () => this.onSubmit();
        this.#editor = new Editor(this.#host, this.script.source, { onEdit, onSubmit });
        signal.addEventListener("abort", () => this.#editor?.destroy());
      },
      () => this.onRefused("The editor could not be loaded. Check your connection, and reload."),
    );
  }

  /** @param {Script} script shown without being reported as a change */
  show(script) {
    if (script.source !== this.script.source) this.#editor?.show(script.source);
    this.script = script;
    this.#drawHelpers();
  }

  /** @param {number} line */
  selectLine(line) {
    this.#editor?.selectLine(line);
  }

  chooseHelpers() {
    this.#helperPicker.click();
  }

  /**
   * Files that the script or each other import are helpers. The one that is left is the script.
   * @param {File[]} files
   * @param {boolean} [asHelpers]
   */
  async take(files, asHelpers = false) {
    try {
      const read = await Promise.all(files.map(readSource));
      if (!read.length) return;
      this.onFiles();
      const importers = read.length > 1 ? read : [this.script];
      const main = read.find(({ name }) => !asHelpers && !importers.some((i) => imports(i, name)));
      const added = read.filter((file) => file !== main);
      const kept = this.script.helpers.filter((old) => !added.some((f) => f.name === old.name));
      if (main) this.#editor?.show(main.source);
      this.#change({ source: (main ?? this.script).source, helpers: [...kept, ...added] }, true);
    } catch (error) {
      this.onRefused(error instanceof Error ? error.message : String(error));
    }
  }

  /**
   * @param {Partial<Script>} changes
   * @param {boolean} replaced
   */
  #change(changes, replaced) {
    this.script = { ...this.script, ...changes };
    if (changes.helpers) this.#drawHelpers();
    this.onChange(this.script, replaced);
  }

  #drawHelpers() {
    const items = this.script.helpers.map(({ name }) => {
      const remove = this.#button("×", () => {
        this.#change({ helpers: this.script.helpers.filter((each) => each.name !== name) }, true);
        this.#addButton.focus();
      });
      remove.ariaLabel = `Remove ${name}`;
      return h("li", {}, h("code", { translate: "no" }, name), remove);
    });
    fill(this.#helpers, ...items).hidden = !items.length;
  }

  /**
   * @param {string} label
   * @param {boolean} multiple
   */
  #picker(label, multiple) {
    const attributes = { type: "file", accept: ".py", multiple, hidden: true, "aria-label": label };
    const picker = h("input", attributes);
    picker.onchange = async () => {
      await this.take([...(picker.files ?? [])], multiple);
      picker.value = "";
    };
    return picker;
  }

  /**
   * @param {string} label
   * @param {() => void} onclick
   */
  #button(label, onclick) {
    return h("button", { class: "button quiet", type: "button", onclick }, label);
  }
}

/** @param {File} file */
async function readSource(file) {
  if (!file.name.endsWith(".py")) {
    throw new Error(
      `${file.name} is not a .py file. An input goes in the box at the top. For another language, try small inputs, or twostars check --run.`,
    );
  }
  if (file.size > MOST_CHARACTERS) throw new Error(`${file.name} is too large for a script.`);
  return { name: file.name, source: (await file.text()).replace(/\r\n?/g, "\n") };
}

/**
 * @param {{source: string}} importer
 * @param {string} name a file's
 */
function imports({ source }, name) {
  const lines = source.match(/^[ \t]*(?:from|import) .*/gm) ?? [];
  return lines.some((line) => line.split(/\W+/).includes(name.slice(0, -3)));
}
