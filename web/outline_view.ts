import { cssColor } from "../ui/css_color.ts";
import { hintLabel } from "../ui/hints.ts";
import type { MenuItem, Outline } from "../ui/picture.ts";
import { bindingOf, type Bindings } from "../ui/settings.ts";
import { create, element } from "./dom.ts";
import { HeldButton } from "./held_button.ts";

interface Button {
  readonly label: string;
  readonly note?: string;
  readonly color?: number;
  readonly selected?: boolean;
  /** The binding of its key while a game is played, by which the arrows are laid out. */
  readonly binding?: string;
  click(): void;
  /** Only for a button that repeats while it is held. */
  repeat?(): void;
}

/** A picture's outline as text and buttons, for a screen reader and a small touch screen. */
export class OutlineView {
  readonly #act: (act: () => void) => void;
  readonly #repeat: (key: string) => void;
  readonly #held = new HeldButton();
  readonly #seek = element<HTMLInputElement>("#seek");
  /** What each part of the page was last made from. */
  readonly #shown = new Map<string, string>();
  #announced: readonly string[] = [];
  #outline: Outline | undefined;
  #buttons: Record<string, readonly Button[]> = {};

  /** `act` runs a function of the outline, and `repeat` reports the key of a button that is held. */
  constructor(act: (act: () => void) => void, repeat: (key: string) => void) {
    this.#act = act;
    this.#repeat = repeat;
    this.#seek.addEventListener("input", () => {
      act(() => this.#outline?.seekBar?.seek(this.#seek.valueAsNumber));
    });
  }

  show(outline: Outline, press: (key: string) => void, touch: boolean, bindings: Bindings): void {
    const { items, hints, seekBar, notice = "" } = this.#outline = outline;
    const words = outline.words.filter((text) => text.trim() !== "");
    // Only a hint for one key can be a button, and a menu's own items stand for Enter.
    const keys = hints.filter(([keys]) =>
      keys.length === 1 && !(items.length > 0 && keys[0] === "enter")
    )
      .map((hint) => ({
        label: touch ? hint[1] : `${hintLabel(hint)}: ${hint[1]}`,
        binding: outline.steers && !outline.ownKeys?.includes(hint[0][0])
          ? bindingOf(bindings, hint[0][0])
          : undefined,
        click: () => press(hint[0][0]),
        repeat: outline.steers ? () => this.#repeat(hint[0][0]) : undefined,
      }));
    this.#buttons = { "#items": items, "#hints": keys };
    this.#update("#notice", notice, (part) => part.textContent = notice);
    this.#update(
      "#words",
      words,
      (part) => part.replaceChildren(...words.map((text) => create("p", text))),
    );
    // Another first button means another screen.
    this.#update("#outline", (items[0] ?? keys[0])?.label ?? "", (part) => part.scrollTop = 0);
    for (const [name, buttons] of Object.entries(this.#buttons)) {
      this.#update(name, buttons, (part) => this.#fill(part, name, buttons));
    }
    this.#seek.hidden = !seekBar;
    if (seekBar) this.#seek.valueAsNumber = seekBar.share;
    const said = outline.moving ? [] : [
      ...words,
      describeSelected(items),
      ...items.length > 0 ? [] : [keys.map(({ label }) => label).join(", ")],
    ];
    this.#announce([...said, notice], outline.moving);
  }

  #update(name: string, source: unknown, make: (part: HTMLElement) => void): void {
    const text = JSON.stringify(source);
    if (this.#shown.get(name) !== text) make(element(name));
    this.#shown.set(name, text);
  }

  /** Buttons are kept where they can be, so that one that has the focus does not lose it. */
  #fill(part: HTMLElement, name: string, buttons: readonly Button[]): void {
    // The button under a finger may now mean something else.
    this.#held.release();
    while (part.children.length > buttons.length) part.lastChild?.remove();
    buttons.forEach(({ label, note, color, selected, binding }, i) => {
      const button = part.children[i] as HTMLElement ?? part.appendChild(create("button"));
      const click = (): void => this.#act(() => this.#buttons[name][i]?.click());
      button.onpointerdown = ({ button: which }): void => {
        const { repeat } = this.#buttons[name][i];
        if (repeat && which === 0) this.#held.hold(click, repeat);
      };
      button.onclick = ({ detail: clicks }): void => {
        // After a pointer's click, Enter and Space are the game's again.
        if (clicks > 0) button.blur();
        if (clicks === 0 || !this.#held.hasActed) click();
      };
      button.replaceChildren(label, ...note?.trim() ? [create("small", note)] : []);
      button.dataset.binding = binding ?? "";
      button.ariaCurrent = selected ? "true" : null;
      button.style.setProperty("--color", color === undefined ? null : cssColor(color));
    });
  }

  /** Reads out what is new. While a game moves, what was said before it is not forgotten. */
  #announce(lines: readonly string[], moving = false): void {
    const news = lines.filter((line) => line !== "" && !this.#announced.includes(line));
    if (news.length > 0) element("#announcer").textContent = news.join("\n");
    this.#announced = moving ? [...this.#announced, ...news] : lines;
  }
}

function describeSelected(items: readonly MenuItem[]): string {
  const index = items.findIndex(({ selected }) => selected);
  if (index < 0) return "";
  const { label, note } = items[index];
  return [label.replace(/[◀▶]/g, ""), note, `${index + 1} of ${items.length}`].filter(Boolean).join(
    ", ",
  );
}
