import { type Clock, run } from "../ecs/runner.ts";
import { CYAN } from "../parts/palette.ts";
import { withFallback } from "../terminal/key_names.ts";
import { KeyQueue } from "./key_queue.ts";
import type { Input, Key } from "../terminal/keys.ts";
import { Tty } from "../terminal/tty.ts";
import { bindingOf, type Settings } from "./settings.ts";
import { anyKey } from "./widgets/dialog.ts";
import { Painter } from "./painter.ts";
import { hintLines } from "./widgets/panel.ts";
import type { Opener, Screen } from "./screen.ts";

const NOTICE_MS = 6000;

const CLOCK: Clock = {
  now: () => performance.now(),
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
};

/** What `show` throws when the arcade must close, so that every `finally` on the way can save. */
class Closing extends Error {}

/** A stack of screens on a terminal, driven by the runner at 60 Hz. */
export class App {
  settings: Settings;
  /** The notice on show. One that was never seen is still here after `run`. */
  notice: { text: string; shownAt?: number } | undefined;
  readonly #tty = new Tty({
    input: (input) => this.#receive(input),
    disturbed: () => this.#disturb(),
    cannotSuspend: () => this.notify("Cannot suspend here. Ctrl-C saves and closes."),
    closed: () => this.#close(),
  });
  readonly #screens: Screen[] = [];
  readonly #keys = new KeyQueue();
  readonly #rejections = new Set<(reason: unknown) => void>();
  #painter: Painter | undefined;
  #closing = false;
  #failure: unknown;
  #unseen = false;
  /** A screen has just finished, and the flow has yet to act on its result. */
  #betweenScreens = false;
  #wake = (): void => {};

  constructor(settings: Settings) {
    this.settings = settings;
  }

  get ascii(): boolean {
    return this.#painter?.ascii ?? false;
  }

  get colorless(): boolean {
    return this.#painter?.colorless ?? false;
  }

  get reportsReleases(): boolean {
    return this.#tty.kitty;
  }

  /** Takes the terminal for as long as `flow` runs, and gives it back however that ends. */
  async run(flow: () => Promise<void>): Promise<void> {
    for (const type of ["error", "unhandledrejection"] as const) {
      addEventListener(type, (event) => {
        event.preventDefault();
        this.#close("reason" in event ? event.reason : event.error);
      });
    }
    this.#tty.open();
    const flowing = flow().catch((error) => this.#close(error));
    run({ tick: () => this.#tick(), draw: () => this.#draw() }, CLOCK)
      .catch((error) => this.#close(error));
    await flowing;
    this.#close();
    await this.#tty.close();
    if (this.#failure !== undefined) throw this.#failure;
  }

  /** Puts a screen on top, until it finishes. */
  show<Result>(open: Opener<Result>): Promise<Result> {
    if (this.#closing) return Promise.reject(new Closing());
    return new Promise((resolve, reject) => {
      const screen = open((result) => {
        if (this.#rejections.delete(reject)) this.#screens.splice(this.#screens.indexOf(screen), 1);
        this.#betweenScreens = true;
        resolve(result);
      });
      this.#rejections.add(reject);
      this.#screens.push(screen);
      this.#wake();
    });
  }

  /** Shows a line on the last row for a few seconds, without stopping play. */
  notify(text: string): void {
    this.notice = { text };
    this.#wake();
  }

  #receive(input: Input): void {
    if (input === "blur") this.#screens.at(-1)?.interrupt?.();
    else if (typeof input === "object") {
      const pressed = input.phase === "press";
      if (pressed && input.name === "ctrl-c") this.#close();
      else if (pressed && input.name === "ctrl-z") this.#tty.suspend();
      else if (pressed && input.name === "ctrl-l") this.#disturb();
      else if (this.#painter?.fits === false) {
        if (pressed && ["q", "escape"].includes(this.#named(input).name)) this.#close();
      } else this.#keys.add(this.#named(input), CLOCK.now(), this.#tty.releasesOn);
    }
    this.#wake();
  }

  #named(key: Key): Key {
    const isBound = (name: string): boolean => bindingOf(this.settings.keys, name) !== undefined;
    return this.#screens.at(-1)?.takesText ? key : withFallback(key, isBound);
  }

  #disturb(): void {
    this.#painter = undefined;
    this.#wake();
  }

  #close(failure?: unknown): void {
    if (!(failure instanceof Closing)) this.#failure ??= failure;
    this.#closing = true;
    for (const reject of this.#rejections) reject(new Closing());
    this.#wake();
  }

  #tick(): boolean {
    const top = this.#screens.at(-1);
    if (this.#closing || !top || this.#betweenScreens) return !this.#closing;
    if (this.#painter?.fits === false) {
      top.interrupt?.();
      this.#keys.clear();
      return true;
    }
    // Keys after the one that changes the screen are for the next screen.
    const isTop = (): boolean => this.#screens.at(-1) === top;
    const next = (): Key | undefined =>
      this.#keys.take(CLOCK.now(), (key) => top.isToggle?.(key) ?? false);
    for (let key; isTop() && (key = next());) this.#press(top, key);
    // A frame that must be seen holds the game until it is on its way.
    if (isTop() && !this.#unseen) top.tick?.();
    this.#unseen ||= top.mustBeSeen?.() ?? false;
    return true;
  }

  #press(screen: Screen, key: Key): void {
    if (key.phase === "release" && !screen.tracksReleases) return;
    if (key.name !== "?" || key.phase !== "press" || screen.isTyping?.()) return screen.press(key);
    const always = [["Ctrl-C", "save and close"], ["Ctrl-Z", "suspend"]] as const;
    const lines = hintLines([...screen.hints(), ...always]);
    screen.interrupt?.();
    const help = anyKey({ title: "Keys", color: CYAN, lines, flushLeft: true });
    this.show((finish) => ({ ...help(finish), isTyping: () => true })).catch(() => {});
  }

  /** Skips the frame while the last is still being written. Sleeps if nothing is moving. */
  #draw(): Promise<void> | undefined {
    const top = this.#screens.at(-1);
    const { size, writing } = this.#tty;
    if (this.#betweenScreens) {
      this.#betweenScreens = false;
      return Promise.resolve().then(() => this.#draw());
    }
    if (writing) return this.#unseen ? writing.then(() => this.#draw()) : undefined;
    this.#unseen = false;
    if (!top) return undefined;
    const now = CLOCK.now();
    if (!this.#painter?.suits(size, this.settings)) {
      this.#painter = new Painter(size, this.settings);
    }
    if (this.notice && now - (this.notice.shownAt ??= now) > NOTICE_MS) this.notice = undefined;
    this.#tty.reportReleases(!top.takesText);
    this.#tty.send(this.#painter.paint(this.#screens, this.notice?.text, now));
    if (!this.#painter.fits) top.interrupt?.();
    const moving = this.#painter.fits && top.tick !== undefined && !top.isStill?.();
    if (moving || this.notice || !this.#keys.empty) return undefined;
    return new Promise((resolve) => this.#wake = resolve);
  }
}
