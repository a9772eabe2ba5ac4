import { element } from "./dom.ts";

/** As on a keyboard. */
const REPEAT_MS = { first: 300, next: 60 };
/** Presses that come closer together than this are a double click, or a thumb that is still tapping. */
const QUIET_MS = 350;
/** When a game ends by itself, the player needs this long to notice and to stop. */
const ENDING_MS = 700;
/** The click that a browser makes of a press comes within this time of its release. */
const CLICK_MS = 500;

export interface Press {
  act(event: MouseEvent): void;
  /** It acts as the finger lands, and not as it lifts. */
  readonly atOnce?: boolean;
  /** It is one of a game's own controls. */
  readonly plays?: boolean;
  /** Runs again and again while it is held. */
  repeat?(): void;
}

/**
 * Turns fingers, the mouse and keys into presses of the page's buttons. It follows pointers, since a
 * browser sends no click for a second finger. A press that was meant for the last screen is ignored.
 */
export class Presses {
  readonly #root = element("#outline");
  /** What each pointer has landed on, while this screen has been up. */
  readonly #landed = new Map<number, HTMLElement>();
  /** When each of these last happened, on the clock of events. */
  readonly #at = { press: -Infinity, release: -Infinity, change: -Infinity };
  #deafUntil = 0;
  #playing = false;
  #repeating: ReturnType<typeof setTimeout> | undefined;
  #waking: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    addEventListener("pointerdown", ({ timeStamp }) => this.admit(timeStamp));
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, ({ pointerId, timeStamp }) => {
        this.#at.release = timeStamp;
        if (this.#landed.delete(pointerId)) clearTimeout(this.#repeating);
      });
    }
    addEventListener("blur", () => clearTimeout(this.#repeating));
    this.#root.addEventListener("contextmenu", (event) => this.#playing && event.preventDefault());
    // The system knows a double click, however slow. Its second half is not for the next screen.
    addEventListener("mousedown", ({ detail: clicks }) => {
      if (clicks > 1 && !this.#playing && this.#at.change > this.#at.press) this.#landed.clear();
    });
    // Enter and Space stay the game's after a button has been clicked.
    this.#root.addEventListener("mousedown", (event) => {
      if (!(event.target as Element).closest("button")) return;
      event.preventDefault();
      if (!this.#root.contains(document.activeElement)) element("#screen").focus();
    });
  }

  /** Whether a press counts. One that does not shows that the player is still tapping. */
  admit(time = performance.now()): boolean {
    const counts = time >= this.#deafUntil;
    if (!counts && !this.#playing) this.#ignoreUntil(time + QUIET_MS);
    return counts;
  }

  /** Another screen has come up. */
  changeScreen(playing: boolean): void {
    const now = this.#at.change = performance.now();
    const hasEnded = this.#playing && now - this.#at.press > QUIET_MS;
    this.#playing = playing;
    this.#landed.clear();
    clearTimeout(this.#repeating);
    this.#ignoreUntil(hasEnded ? now + ENDING_MS : this.#at.press + QUIET_MS);
  }

  attach<Part extends HTMLElement>(part: Part, press: Press): Part {
    const act = (event: MouseEvent): void => {
      if (!press.plays) this.#at.press = event.timeStamp;
      press.act(event);
    };
    part.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || event.timeStamp < this.#deafUntil) return;
      this.#landed.set(event.pointerId, part);
      if (press.repeat) this.#repeatAfter(REPEAT_MS.first, press.repeat);
      if (press.atOnce) act(event);
    });
    part.addEventListener("pointerup", (event) => {
      const isOver = part.contains(document.elementFromPoint(event.clientX, event.clientY));
      if (!press.atOnce && isOver && this.#landed.get(event.pointerId) === part) act(event);
    });
    // A key and a screen reader send only this.
    part.addEventListener("click", (event) => {
      if (event.detail === 0 || event.timeStamp - this.#at.release > CLICK_MS) press.act(event);
    });
    return part;
  }

  #repeatAfter(wait: number, repeat: () => void): void {
    clearTimeout(this.#repeating);
    this.#repeating = setTimeout(() => (this.#repeatAfter(REPEAT_MS.next, repeat), repeat()), wait);
  }

  #ignoreUntil(time: number): void {
    const wait = (this.#deafUntil = Math.max(this.#deafUntil, time)) - performance.now();
    if (wait <= 0) return;
    this.#root.ariaDisabled = "true";
    clearTimeout(this.#waking);
    this.#waking = setTimeout(() => this.#root.ariaDisabled = null, Math.ceil(wait));
  }
}
