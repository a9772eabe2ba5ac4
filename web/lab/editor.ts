import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { openSearchPanel } from "@codemirror/search";
import { EditorState, Prec, Transaction } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";
import type { Advice } from "./advice.ts";
import type { Language } from "./languages.ts";

export const MAX_CODE_LENGTH = 256 * 1024;

const USUAL_INDENT = { py: "    ", js: "  " };
/** The first block that opens at the margin shows how a file is indented. */
const FIRST_INDENT = /^[^\s#/].*[:{][ \t]*\n+([ ]+|\t+)\S/m;
/** Where the editor has nothing to do with one of these, the browser would leave the page or act. */
const OWN_KEYS = ["Alt-ArrowLeft", "Alt-ArrowRight", "Mod-[", "Mod-]", "Mod-/", "Mod-d", "Mod-u"];

export interface EditorListener {
  /** The student has edited it. */
  changed(code: string): void;
  /** An edit was refused, since the code would pass the limit. */
  tooLong(): void;
}

/** CodeMirror, set up for a bot. A file keeps its own line endings and indentation. */
export class Editor {
  readonly #view: EditorView;
  readonly #listener: EditorListener;
  /** Until it is edited, it is exactly what it was given. */
  #code = "";

  constructor(parent: HTMLElement, listener: EditorListener) {
    this.#view = new EditorView({ parent });
    this.#listener = listener;
  }

  /** Starts on another file, with the cursor at its end, where `act` is. */
  open(doc: string, language: Language): void {
    this.#code = doc;
    this.#view.setState(EditorState.create({
      doc,
      extensions: [
        basicSetup,
        oneDark,
        EditorView.lineWrapping,
        lintGutter(),
        language === "py" ? python() : javascript(),
        indentUnit.compute(
          ["doc"],
          ({ doc }) => FIRST_INDENT.exec(doc.toString())?.[1] ?? USUAL_INDENT[language],
        ),
        // The page runs the bot on this key.
        Prec.high(keymap.of([{ key: "Mod-Enter", run: () => true, shift: () => true }])),
        keymap.of([indentWithTab, { key: "Mod-h", run: openSearchPanel }]),
        Prec.lowest(keymap.of(OWN_KEYS.map((key) => ({ key, run: () => true })))),
        // The page opens a file that is dropped, and the editor must not insert it as well.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
        EditorView.contentAttributes.of({ "aria-label": "Your bot's code" }),
        EditorState.changeFilter.of(({ newDoc, startState }) =>
          newDoc.length <= Math.max(MAX_CODE_LENGTH, startState.doc.length) ||
          (this.#listener.tooLong(), false)
        ),
        EditorView.updateListener.of(({ transactions, state: { doc } }) => {
          const isOwn = (edit: Transaction): boolean =>
            edit.docChanged && !edit.annotation(Transaction.remote);
          if (!transactions.some(isOwn)) return;
          this.#code = doc.sliceString(0, doc.length, /\r\n/.test(this.#code) ? "\r\n" : "\n");
          this.#listener.changed(this.#code);
        }),
      ],
    }));
    const { length: anchor } = this.#view.state.doc;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  /** Shows code that has been saved elsewhere, as by another tab. The listener does not hear it. */
  show(code: string): void {
    if (code === this.#code) return;
    this.#code = code;
    const { state } = this.#view;
    const [old, text] = [state.doc.toString(), state.toText(code).toString()];
    // Only the part that differs is replaced, so that the cursor and the scroll stay.
    const most = Math.min(old.length, text.length);
    let [from, tail] = [0, 0];
    while (from < most && old[from] === text[from]) from++;
    while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      annotations: Transaction.remote.of(true),
      filter: false,
    });
  }

  /** Marks the line of some advice, and brings it into view. With no line, it clears the mark. */
  mark({ line, text: message }: Advice = { text: "" }): void {
    const { state } = this.#view;
    if (!line || line > state.doc.lines) return this.#view.dispatch(setDiagnostics(state, []));
    const { from, to } = state.doc.line(line);
    this.#view.dispatch(
      setDiagnostics(state, [{ from, to, severity: "error", message }]),
      { effects: EditorView.scrollIntoView(from, { y: "center" }) },
    );
  }
}
