/** The text area, with its line numbers and the mark on a line at fault. */

import { byId } from "../dom.js";

/** @typedef {{pasted: boolean, replaced: boolean}} Edit */

export class PasteBox {
  /** @type {(text: string, edit: Edit) => void} */
  onEdit = () => {};
  #area = byId("input", HTMLTextAreaElement);
  #lines = 1;
  /** @type {number | null} */
  #marked = null;

  constructor() {
    const area = this.#area;
    let [pasted, overAll] = [false, false];
    area.addEventListener("paste", () => {
      pasted = true;
      setTimeout(() => {
        pasted = false;
      });
    });
    area.addEventListener("beforeinput", () => {
      overAll =
        area.value.length > 1 && area.selectionEnd - area.selectionStart === area.value.length;
    });
    area.addEventListener("input", (event) => {
      pasted ||= /^insertFrom(Paste|Drop)/.test(/** @type {InputEvent} */ (event).inputType);
      const edit = { pasted, replaced: overAll };
      [pasted, overAll] = [false, false];
      this.#changed();
      this.onEdit(area.value, edit);
    });
    area.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(area);
    this.#changed();
  }

  get text() {
    return this.#area.value;
  }

  set text(text) {
    if (text === this.#area.value) return;
    this.#area.value = text;
    this.#area.setSelectionRange(0, 0);
    this.#area.scrollTo(0, 0);
    this.#changed();
  }

  /** @param {number | null} line */
  mark(line) {
    if (line === this.#marked) return;
    this.#marked = line;
    this.#area.ariaInvalid = line ? "true" : null;
    if (line) this.#area.scrollTo(0, (line - 3) * this.#metrics().height);
    this.#draw();
  }

  /** @param {number} line */
  select(line) {
    const lines = this.text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    this.#area.focus();
    this.#area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.#area.scrollTo(0, (line - 3) * this.#metrics().height);
  }

  #changed() {
    this.#lines = this.text.split("\n").length;
    requestAnimationFrame(() => this.#draw());
  }

  #metrics() {
    const { lineHeight, paddingTop } = getComputedStyle(this.#area);
    return { height: Number.parseFloat(lineHeight), top: Number.parseFloat(paddingTop) };
  }

  /** Only the numbers in sight are written. */
  #draw() {
    const { height, top } = this.#metrics();
    const { scrollTop, clientHeight } = this.#area;
    const first = Math.max(0, Math.floor((scrollTop - top) / height));
    const length = Math.min(this.#lines - first, Math.ceil(clientHeight / height) + 1);
    const [gutter, mark] = [byId("gutter"), byId("line-mark")];
    gutter.textContent = Array.from({ length }, (_, row) => first + row + 1).join("\n");
    gutter.style.top = `${top + first * height - scrollTop}px`;
    mark.hidden = !this.#marked;
    mark.style.top = `${top + ((this.#marked ?? 1) - 1) * height - scrollTop}px`;
  }
}
