export interface Key {
  /** "left", "enter", "ctrl-c", "alt-q" and so on, or the character in lower case. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text: string;
  /** Most terminals report every key as a press. */
  readonly phase: "press" | "repeat" | "release";
  /** Its name on a US layout, without modifiers: the same from its press to its release. */
  readonly place: string;
  /** Shift is down, and not to reach a sign. A plain capital may as well come from Caps Lock. */
  readonly shift: boolean;
}

/** Keys whose names are not the character that they type. */
export const KEY_NAMES: readonly string[] = [
  "backspace",
  "tab",
  "enter",
  "escape",
  "space",
  "left",
  "right",
  "up",
  "down",
  "home",
  "end",
];

/** A character outside ASCII that has no use of its own acts as the key in its place does. */
export function withFallback(key: Key, isUsed: (name: string) => boolean): Key {
  return key.name <= "~" || isUsed(key.name) ? key : { ...key, name: key.place };
}

/** A key without modifiers, by its name or its character. */
export function keyNamed(typed: string, phase: Key["phase"] = "press"): Key {
  const text = typed === "space" ? " " : KEY_NAMES.includes(typed) ? "" : typed;
  const name = typed === " " ? "space" : typed.toLowerCase();
  return { name, text, phase, place: name, shift: false };
}
