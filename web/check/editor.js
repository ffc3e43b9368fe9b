/** CodeMirror, in a shadow root: there it styles itself without what the page's policy forbids. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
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
  #extensions;

  /**
   * @param {HTMLElement} host
   * @param {string} source
   * @param {{onEdit: (source: string, overAll: boolean) => void, onSubmit: () => void}} listeners
   */
  constructor(host, source, { onEdit, onSubmit }) {
    const submit = () => {
      onSubmit();
      return true;
    };
    const root = host.attachShadow({ mode: "open" });
    this.#extensions = [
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
      EditorView.updateListener.of(({ docChanged, changes, startState, state }) => {
        if (!docChanged) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        onEdit(state.doc.toString(), removed > 1 && removed === startState.doc.length);
      }),
    ];
    this.#view = new EditorView({ root, parent: root });
    this.show(source);
  }

  /**
   * Show another script. Undo does not reach back to the one before.
   * @param {string} source
   */
  show(source) {
    this.#view.setState(EditorState.create({ doc: source, extensions: this.#extensions }));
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
