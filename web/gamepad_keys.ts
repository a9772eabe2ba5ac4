// What a gamepad's buttons do on each kind of screen.
import type { Outline } from "../ui/picture.ts";
import { padKey } from "../ui/settings.ts";
import { isArrow, type PadButton } from "./gamepad.ts";

/** The name of the key that a button stands for, if it stands for one. */
export function keyFor(button: PadButton, outline: Outline): string | undefined {
  const { playing, steers, items, seekBar } = outline;
  if (button === "start") return playing ? "escape" : seekBar ? "space" : "enter";
  if (steers) return isArrow(button) ? padKey(button) : steers.buttons["abxy".indexOf(button)];
  if (button === "b") return "escape";
  if (items.length === 0) return undefined;
  return button === "a" ? "enter" : isArrow(button) ? button : undefined;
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
