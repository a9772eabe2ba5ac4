import { type Key, KEY_NAMES, keyNamed } from "../ui/keys.ts";

/** In Safari, only this marks the Enter that ends an input method's word. */
const IME_KEY_CODE = 229;

/** The page's own controls keep these keys while they have the focus. */
const KEYS_OF_CONTROLS: Readonly<Record<string, (name: string) => boolean>> = {
  "dialog, .own-keys": () => true,
  "button, a": (name) => name === "enter" || name === "space",
  "#seek": (name) => KEY_NAMES.includes(name) && name !== "space" && name !== "escape",
  "#field": (name) => name !== "enter" && name !== "escape",
};

/** Reports presses and releases of the keys that the arcade can use, and leaves all others alone. */
export class Keyboard {
  /** By `KeyboardEvent.code`. */
  readonly #held = new Map<string, Key>();
  readonly #report: (key: Key) => void;

  /** `goesByPlace` says whether a key now means the one in its place on a US keyboard. */
  constructor(report: (key: Key) => void, goesByPlace: (key: Key) => boolean) {
    this.#report = report;
    addEventListener("keydown", (event) => {
      // After a shortcut, the release of a key that was down may never come.
      if (isShortcut(event)) return this.releaseAll();
      const key = readKey(event);
      if (!key || isForControl(event, key.name)) return;
      event.preventDefault();
      const name = goesByPlace(key) ? key.place : key.name;
      this.#held.set(event.code, { ...key, name });
      report({ ...key, name });
    });
    addEventListener("keyup", ({ code }) => this.#release(code));
    addEventListener("contextmenu", () => this.releaseAll());
  }

  releaseAll(): void {
    for (const code of this.#held.keys()) this.#release(code);
  }

  #release(code: string): void {
    const key = this.#held.get(code);
    this.#held.delete(code);
    if (key) this.#report({ ...key, phase: "release" });
  }
}

function isShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}

function isForControl({ target }: KeyboardEvent, name: string): boolean {
  return target instanceof Element &&
    Object.entries(KEYS_OF_CONTROLS).some(([selector, keeps]) =>
      target.closest(selector) && keeps(name)
    );
}

function readKey(
  { key: typed, code, repeat, shiftKey, isComposing, keyCode }: KeyboardEvent,
): Key | undefined {
  const named = typed.replace("Arrow", "").toLowerCase();
  const isCharacter = [...typed].length === 1;
  if (
    isComposing || keyCode === IME_KEY_CODE || named === "tab" ||
    !(isCharacter || KEY_NAMES.includes(named))
  ) {
    return undefined;
  }
  const key = keyNamed(isCharacter ? typed : named, repeat ? "repeat" : "press");
  const place = (code || key.name).replace(/^(Key|Digit|Arrow)/, "").toLowerCase();
  return { ...key, place, shift: shiftKey && /^\p{L}/u.test(typed) };
}
