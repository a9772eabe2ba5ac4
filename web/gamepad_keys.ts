// What a gamepad's buttons do on each kind of screen.
import type { Outline } from "../ui/picture.ts";
import type { Bindings } from "../ui/settings.ts";
import { isArrow, type PadButton } from "./gamepad.ts";

/** The name of the key that a button stands for, if it stands for one. */
export function keyFor(button: PadButton, outline: Outline, keys: Bindings): string | undefined {
  const { playing, steers, items, seekBar } = outline;
  if (button === "start") return playing ? "escape" : seekBar ? "space" : "enter";
  if (steers) return inPlay(button, outline, keys);
  if (button === "b") return "escape";
  if (items.length === 0) return undefined;
  return button === "a" ? "enter" : isArrow(button) ? button : undefined;
}

/** The action key is A, and any keys that the game has named follow it. */
function inPlay(button: PadButton, outline: Outline, keys: Bindings): string | undefined {
  const { ownKeys = [], hints, stick } = outline;
  const free = (bound: readonly string[]): string[] =>
    bound.filter((key) => !ownKeys.includes(key));
  if (isArrow(button)) return free(keys[button])[0];
  const action = free(keys.action).filter((key) => hints.some(([[hinted]]) => hinted === key));
  const named = stick ? [keys.action[0], keys.autofire[0]] : [...action, ...ownKeys];
  return named["abxy".indexOf(button)];
}

/** Where there is no list, the arrows move the focus among the page's buttons, and A presses one. */
export function pressButtons(button: PadButton): void {
  const buttons = [...document.querySelectorAll<HTMLElement>("#hints button")]
    .filter((button) => button.offsetParent);
  const at = Math.max(0, buttons.indexOf(document.activeElement as HTMLElement));
  const step = button === "left" || button === "up" ? -1 : 1;
  if (button === "a") buttons[at]?.click();
  else if (isArrow(button)) buttons.at((at + step) % buttons.length)?.focus();
}
