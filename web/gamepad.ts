import type { Key } from "../ui/keys.ts";

/** By their numbers on a standard gamepad. */
const BUTTONS = { a: 0, b: 1, x: 2, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };
/** A stick counts as pushed from here. */
const PUSH = 0.45;
const REPEAT_MS = { first: 400, next: 120 };

export type PadButton = keyof typeof BUTTONS;

export function isArrow(button: PadButton): button is "up" | "down" | "left" | "right" {
  return BUTTONS[button] >= BUTTONS.up;
}

/** Reports the buttons of any gamepad, and its left stick as the four arrows. */
export class Gamepads {
  /** When each button that is down repeats next. */
  readonly #held = new Map<PadButton, number>();
  readonly #report: (button: PadButton, phase: Key["phase"]) => void;
  #isPolling = false;

  /** `lose` runs when one is unplugged. */
  constructor(report: (button: PadButton, phase: Key["phase"]) => void, lose: () => void) {
    this.#report = report;
    addEventListener("gamepadconnected", () => this.#isPolling || this.#poll());
    addEventListener("gamepaddisconnected", lose);
  }

  /** A browser has no event for a button, so it is asked on each frame while there is a gamepad. */
  #poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = performance.now();
    for (const button of Object.keys(BUTTONS) as PadButton[]) {
      const due = this.#held.get(button);
      if (!pads.some((pad) => isDown(pad, button))) {
        if (this.#held.delete(button)) this.#report(button, "release");
      } else if (due === undefined || now >= due) {
        this.#held.set(button, now + (due === undefined ? REPEAT_MS.first : REPEAT_MS.next));
        this.#report(button, due === undefined ? "press" : "repeat");
      }
    }
    this.#isPolling = pads.length > 0;
    if (this.#isPolling) requestAnimationFrame(() => this.#poll());
  }
}

function isDown({ buttons, axes: [x = 0, y = 0] }: Gamepad, button: PadButton): boolean {
  const pushes: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
  return buttons[BUTTONS[button]]?.pressed || (pushes[button] ?? 0) > PUSH;
}
