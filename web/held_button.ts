/** As on a keyboard. */
const REPEAT_MS = { first: 300, next: 60 };

/** The button that a finger is on, which repeats once it has been held for a moment. */
export class HeldButton {
  /** It has acted since the finger landed, so the click that may follow is no press. */
  hasActed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      addEventListener(type, () => this.release());
    }
    addEventListener("pointerdown", () => this.hasActed = false, { capture: true });
    // A long press would open a menu.
    addEventListener("contextmenu", (event) => this.#timer && event.preventDefault());
  }

  hold(press: () => void, repeat: () => void): void {
    const actAfter = (wait: number, act: () => void): void => {
      this.#timer = setTimeout(() => {
        this.hasActed = true;
        actAfter(REPEAT_MS.next, repeat);
        act();
      }, wait);
    };
    this.release();
    actAfter(REPEAT_MS.first, press);
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
