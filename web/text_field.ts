import { MAX_NAME_LENGTH } from "../replay/replay.ts";
import { type Key, keyNamed } from "../ui/keys.ts";
import type { Outline } from "../ui/picture.ts";
import { element } from "./dom.ts";

/** A real `<input>` that stands in for the line being typed, so that any input method works. */
export class TextField {
  readonly #input = element<HTMLInputElement>("#field");
  /** What the screen has been told that it holds. */
  #told = "";
  #composing = false;

  constructor(report: (key: Key) => void) {
    const input = this.#input;
    input.maxLength = MAX_NAME_LENGTH;
    input.addEventListener("compositionstart", () => this.#composing = true);
    input.addEventListener("compositionend", () => this.#composing = false);
    // Any edit is told as backspaces up to the first change, and then the rest.
    input.addEventListener("input", () => {
      const [before, after] = [[...this.#told], [...input.value]];
      let same = 0;
      while (same < before.length && before[same] === after[same]) same++;
      const erasing = before.slice(same).map(() => "backspace");
      for (const typed of [...erasing, ...after.slice(same)]) report(keyNamed(typed));
      this.#told = input.value;
    });
  }

  show({ field, panel }: Outline): void {
    const isAsked = panel !== undefined;
    const input = this.#input;
    if (!field && document.activeElement === input) element("#screen").focus();
    input.toggleAttribute("hidden", !field);
    if (!field) return;
    input.ariaLabel = field.label;
    input.placeholder = isAsked ? "" : field.label;
    if (!this.#composing && input.value !== field.text) input.value = this.#told = field.text;
  }

  /** It takes the focus from the game, but not from a button that someone has tabbed to. */
  focus(): void {
    if (!this.#input.hidden && !document.activeElement?.closest("button, dialog, .own-keys")) {
      this.#input.focus();
    }
  }
}
