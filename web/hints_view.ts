import { hintLabel, type KeyHint } from "../ui/hints.ts";
import type { Outline } from "../ui/picture.ts";
import { bindingOf, type Bindings } from "../ui/settings.ts";
import { create, element, filler, styled } from "./dom.ts";
import { hasShareSheet } from "./files.ts";
import type { Presses } from "./presses.ts";

/** A screen with more buttons than this keeps the rest behind "more". */
const MOST_BUTTONS = 7;
const FIRST_BUTTONS = 5;
/** A menu's own rows stand for these keys. */
const MENU_KEYS = ["enter", "left", "right", "up", "down"];

interface Button {
  readonly does: string;
  /** None if it only tells of keys. */
  readonly key?: string;
  /** How its keys are named, if they are. */
  readonly label?: string;
  /** It is one of a game's controls. */
  readonly plays?: boolean;
  /** The game does not wait for the finger to lift. */
  readonly atOnce?: boolean;
  /** The binding of its key, by which a game's arrows are laid out. */
  readonly binding?: string;
}

/** An outline's hints as buttons. Those that are much the same on every screen are icons. */
export class HintsView {
  readonly #tools = filler("#tools", (buttons: Button[]) => buttons.map((b) => this.#icon(b)));
  readonly #hints = filler("#hints", (buttons: Button[]) => this.#row(buttons));
  readonly #presses: Presses;
  readonly #report: (key: string, isRepeat: boolean) => void;

  constructor(presses: Presses, report: (key: string, isRepeat: boolean) => void) {
    this.#presses = presses;
    this.#report = report;
  }

  show(outline: Outline, namesKeys: boolean, bindings: Bindings): void {
    const { hints, items, playing, steers, ownKeys } = outline;
    const isTool = ({ does }: Button): boolean =>
      /^(un)?mute$/.test(does) ||
      (!namesKeys && (playing ? does === "pause" : does === "back" && items.length > 0));
    const buttons = hints.flatMap((hint) => namesKeys ? withKeys(hint) : withoutKeys(hint))
      .filter(({ key = "" }) => namesKeys || items.length === 0 || !MENU_KEYS.includes(key))
      .map((button): Button => {
        const { key = "" } = button;
        const binding = steers && !ownKeys?.includes(key) ? bindingOf(bindings, key) : undefined;
        const leaves = key === "escape" || ["pause", "restart", "quit"].includes(binding ?? "");
        return {
          ...button,
          binding,
          atOnce: !!steers,
          plays: playing && !leaves && !isTool(button),
        };
      });
    this.#tools(buttons.filter(isTool));
    this.#hints(buttons.filter((button) => !isTool(button)));
  }

  #row(buttons: readonly Button[]): HTMLElement[] {
    const parts = buttons.map((button) => this.#make(button));
    const row = element("#hints");
    if (buttons.length <= MOST_BUTTONS || buttons.some(({ plays }) => plays)) {
      row.classList.remove("all");
      return parts;
    }
    const more = styled("button", "more", styled("span", "does", "more"));
    more.ariaExpanded = String(row.matches(".all"));
    this.#presses.attach(more, {
      act: () => more.ariaExpanded = String(row.classList.toggle("all")),
    });
    return [...parts.slice(0, FIRST_BUTTONS), more, ...parts.slice(FIRST_BUTTONS)];
  }

  #icon(button: Button): HTMLElement {
    const icon = this.#make(button);
    icon.className = `icon ${button.does}`;
    icon.title = button.does;
    return icon;
  }

  #make({ does, key, label, plays, atOnce, binding }: Button): HTMLElement {
    const content = [...label ? [create("kbd", label), " "] : [], styled("span", "does", does)];
    if (key === undefined) return styled("span", "legend", ...content);
    const button = create("button", ...content);
    if (binding) button.dataset.binding = binding;
    const repeat = plays && atOnce ? () => this.#report(key, true) : undefined;
    return this.#presses.attach(button, {
      act: () => this.#report(key, false),
      plays,
      atOnce,
      repeat,
    });
  }
}

function withKeys(hint: KeyHint): Button[] {
  const [keys, does] = hint;
  return [{ does, key: keys.length === 1 ? keys[0] : undefined, label: hintLabel(hint) }];
}

/** Two keys that do "this or that" are two buttons. Other hints of several keys need a keyboard. */
function withoutKeys([keys, does]: KeyHint): Button[] {
  const words = hasShareSheet() ? does.replace(/^copy/, "share") : does;
  const each = keys.length === 1 ? [words] : words.split(" or ");
  return each.length === keys.length ? each.map((does, i) => ({ does, key: keys[i] })) : [];
}
