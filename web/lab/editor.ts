import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";
import type { Language } from "./languages.ts";

export const MAX_CODE_LENGTH = 256 * 1024;

export interface EditorListener {
  changed(code: string): void;
  /** An edit was refused, since the code would pass the limit. */
  tooLong(): void;
  run(): void;
}

/** CodeMirror, set up for a bot. */
export class Editor {
  readonly #view: EditorView;
  readonly #listener: EditorListener;

  constructor(parent: HTMLElement, listener: EditorListener) {
    this.#view = new EditorView({ parent });
    this.#listener = listener;
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Starts on another file, with the cursor at its end, where `act` is. */
  open(doc: string, language: Language): void {
    const listener = this.#listener;
    this.#view.setState(EditorState.create({
      doc,
      extensions: [
        basicSetup,
        oneDark,
        EditorView.lineWrapping,
        lintGutter(),
        language === "py" ? [python(), indentUnit.of("    ")] : javascript(),
        Prec.high(keymap.of([{ key: "Mod-Enter", run: () => (listener.run(), true) }])),
        keymap.of([indentWithTab]),
        EditorView.contentAttributes.of({ "aria-label": "Your bot's code" }),
        EditorState.changeFilter.of(({ newDoc }) =>
          newDoc.length <= MAX_CODE_LENGTH || (listener.tooLong(), false)
        ),
        EditorView.updateListener.of(({ docChanged }) => docChanged && listener.changed(this.code)),
      ],
    }));
    const { length: anchor } = this.#view.state.doc;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  /** An edit like any other, so it can be undone. */
  replace(code: string): void {
    if (code === this.code) return;
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
  }

  /** Marks a line, from 1, and brings it into view. With no line, it clears the mark. */
  mark(line?: number, message = ""): void {
    const { state } = this.#view;
    if (!line || line > state.doc.lines) return this.#view.dispatch(setDiagnostics(state, []));
    const { from, to } = state.doc.line(line);
    this.#view.dispatch(
      setDiagnostics(state, [{ from, to, severity: "error", message }]),
      { effects: EditorView.scrollIntoView(from, { y: "center" }) },
    );
  }
}
