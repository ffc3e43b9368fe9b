/** CodeMirror, in a shadow root: there it styles itself without what the page's policy forbids. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const THEME = EditorView.theme({
  "&": { maxHeight: "26rem", fontSize: "13.5px", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { minHeight: "11rem", padding: "10px 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 12px 0 8px" },
  ".cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--ink-soft)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 6px 0 12px" },
  ".cm-placeholder": { color: "var(--ink-soft)" },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--violet)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--blue)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--hot)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
]);

export class Editor {
  #view;

  /**
   * @param {HTMLElement} host
   * @param {string} source
   * @param {{onEdit: (source: string) => void, onSubmit: () => void}} listeners
   */
  constructor(host, source, { onEdit, onSubmit }) {
    const submit = () => {
      onSubmit();
      return true;
    };
    const root = host.attachShadow({ mode: "open" });
    const extensions = [
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]),
      python(),
      indentUnit.of("    "),
      syntaxHighlighting(COLOURS),
      THEME,
      placeholder("Paste or drop your script, as it is"),
      EditorView.contentAttributes.of({ "aria-label": "Your script", tabindex: "0" }),
      // A dropped file replaces the script, which the view sees to; it is not inserted.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => {
        const byVisitor = update.transactions.some((each) => !each.isUserEvent("load"));
        if (update.docChanged && byVisitor) onEdit(update.state.doc.toString());
      }),
    ];
    this.#view = new EditorView({ doc: source, extensions, root, parent: root });
  }

  /** @param {string} source */
  show(source) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: source };
    this.#view.dispatch({ changes, userEvent: "load" });
  }

  /** @param {number} number */
  selectLine(number) {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }
}
