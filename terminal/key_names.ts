import { type Key, keyNamed } from "../ui/keys.ts";

/** A key as a terminal sends it. */
export interface Stroke {
  /** A name, or the character that it types without Shift. */
  readonly key: string;
  readonly typed?: string;
  readonly place?: string;
  readonly modifiers?: number;
  readonly phase?: Key["phase"];
}

export const [SHIFT, ALT, CTRL] = [1, 2, 4];
const LOCKS = 64 | 128;

const NAMES: Readonly<Record<number, string>> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
};

/** The kitty protocol numbers the keypad from here. Page Up and Page Down have no use. */
const FIRST_OF_KEYPAD = 57399;
const KEYPAD = [..."0123456789./*-+", "enter", "=", ",", "left", "right", "up", "down"]
  .concat("", "", "home", "end");

/** Most terminals do not say where a key is, so the commonest other layout is known here. */
const [RUSSIAN, US] = ["йцукенгшщзфывапролдячсмитьбю", "qwertyuiopasdfghjklzxcvbnm,."];

/** The name or the character that a code stands for, if it is one that can be used. */
export function nameOfCode(code: number): string | undefined {
  const name = NAMES[code] ?? KEYPAD[code - FIRST_OF_KEYPAD];
  if (name !== undefined) return name || undefined;
  // Kitty's own codes for Shift, the function keys and the like are in the private use area.
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : "";
  return /^[^\p{Cc}\p{Co}\p{Cs}]$/u.test(character) ? character : undefined;
}

export function toKey({ key, typed = key, place, modifiers = 0, phase = "press" }: Stroke): Key {
  const lower = key.toLowerCase();
  const chord = modifiers & ~(SHIFT | LOCKS);
  place ??= US[RUSSIAN.indexOf(lower)] ?? lower;
  const common = { phase, place, shift: (modifiers & SHIFT) !== 0 && /^\p{L}/u.test(typed) };
  if (chord !== 0) {
    const name = `${chord === CTRL ? "ctrl" : "alt"}-${lower <= "~" ? lower : place}`;
    return { ...common, name, text: "" };
  }
  return { ...keyNamed(typed), ...common };
}
