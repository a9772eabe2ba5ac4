import { run } from "../ecs/runner.ts";
import { CYAN } from "../common/palette.ts";
import type { Display, Surface } from "./display.ts";
import { hintLines, type KeyHint } from "./hints.ts";
import { KeyQueue } from "./key_queue.ts";
import { type Key, keyNamed, withFallback } from "./keys.ts";
import { fits, Painter } from "./painter.ts";
import type { Opener, Screen } from "./screen.ts";
import { bindingOf, type Settings } from "./settings.ts";
import { anyKey } from "./widgets/dialog.ts";

const NOTICE_MS = 6000;

/** What `show` throws when the arcade must close, so that every `finally` on the way can save. */
class Closing extends Error {}

/** A stack of screens on a display, driven by the runner at 60 Hz. */
export class App {
  settings: Settings;
  /** The notice on show. One that was never seen is still here after `run`. */
  notice: { text: string; shownAt?: number } | undefined;
  readonly display: Display;
  /** What the display can show. */
  surface: Surface;
  readonly #screens: Screen[] = [];
  readonly #keys = new KeyQueue();
  readonly #rejections = new Set<(reason: unknown) => void>();
  readonly #painter = new Painter((name) => this.tap(name));
  /** The top screen of the last frame. */
  #drawn: Screen | undefined;
  #closing = false;
  #failure: unknown;
  #unseen = false;
  /** A screen has just finished, and the flow has yet to act on its result. */
  #betweenScreens = false;
  #wake = (): void => {};

  constructor(display: Display, settings: Settings) {
    this.display = display;
    this.settings = settings;
    this.surface = display.surface(settings);
  }

  /** Takes the display for as long as `flow` runs, and gives it back however that ends. */
  async run(flow: () => Promise<unknown>): Promise<void> {
    [this.#closing, this.#failure] = [false, undefined];
    this.display.open({
      key: (key, repeatsAreMarked) => this.#receive(key, repeatsAreMarked),
      click: (act) => {
        if (this.#drawn === this.#screens.at(-1) && !this.#closing) act();
        this.#wake();
      },
      blur: () => this.interrupt(),
      redraw: () => {
        this.surface = this.display.surface(this.settings);
        this.#wake();
      },
      notify: (text) => this.notify(text),
      close: (failure) => this.close(failure),
    });
    const flowing = flow().catch((error) => this.close(error));
    let ended = false;
    // Each run has a loop of its own, which ends with it.
    run({ tick: () => !ended && this.#tick(), draw: () => this.#draw() }, this.display.clock)
      .catch((error) => this.close(error));
    await flowing;
    this.close();
    ended = true;
    await this.display.close();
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
      // A notice that has been seen was about the last screen.
      if (this.notice?.shownAt !== undefined) this.notice = undefined;
      this.#wake();
    });
  }

  /** Shows a line on the last row for a few seconds, without stopping play. */
  notify(text: string): void {
    this.notice = { text };
    this.#wake();
  }

  /** Lets a flow that a key has begun go on by itself. If it fails, the arcade closes. */
  spawn(flow: unknown): void {
    Promise.resolve(flow).catch((error) => this.close(error));
  }

  /** Ends the flow of screens, which saves on its way out. `run` then throws any `failure`. */
  close(failure?: unknown): void {
    if (failure instanceof Closing) return;
    this.#failure ??= failure;
    this.#closing = true;
    for (const reject of this.#rejections) reject(new Closing());
    this.#rejections.clear();
    this.#screens.length = 0;
    this.#keys.clear();
    this.#wake();
  }

  /** Acts as a tap of the key with this name. It is a click on a command, so it types nothing. */
  tap(name: string): void {
    for (const phase of ["press", "release"] as const) {
      this.#receive({ ...keyNamed(name, phase), text: "" }, true);
    }
  }

  /** Pauses whatever is being played. */
  interrupt(): void {
    this.#screens.at(-1)?.interrupt?.();
    this.#wake();
  }

  /** A key that works on every screen, except where it would be typed. */
  protected shortcut(): { hint: KeyHint; act(): void } | undefined {
    return undefined;
  }

  #shortcutOn({ takesText, ownKeys }: Screen): ReturnType<App["shortcut"]> {
    const shortcut = takesText ? undefined : this.shortcut();
    return shortcut?.hint[0].some((key) => ownKeys?.includes(key)) ? undefined : shortcut;
  }

  #hintsOf(screen: Screen): KeyHint[] {
    const shortcut = this.#shortcutOn(screen);
    return [...screen.hints(), ...shortcut ? [shortcut.hint] : []];
  }

  #receive(typed: Key, repeatsAreMarked: boolean): void {
    const isBound = (name: string): boolean => bindingOf(this.settings.keys, name) !== undefined;
    const key = this.#screens.at(-1)?.takesText ? typed : withFallback(typed, isBound);
    if (fits(this.surface)) this.#keys.add(key, this.display.clock.now(), repeatsAreMarked);
    else if (key.phase === "press" && ["q", "escape"].includes(key.name)) this.close();
    // A browser lends its clipboard only while it reports the key, and not on the next frame.
    if (this.surface.showsOutline) this.spawn(Promise.resolve().then(() => this.#pressKeys()));
    this.#wake();
  }

  #tick(): boolean {
    const top = this.#screens.at(-1);
    if (this.#closing || !top || this.#betweenScreens) return !this.#closing;
    if (!fits(this.surface)) {
      top.interrupt?.();
      this.#keys.clear();
      return true;
    }
    this.#pressKeys();
    // The game waits until a frame that must be seen has been sent.
    if (this.#screens.at(-1) === top && !this.#unseen) top.tick?.();
    this.#unseen ||= top.mustBeSeen?.() ?? false;
    return true;
  }

  /** Keys after the one that changes the screen are for the next screen. */
  #pressKeys(): void {
    const top = this.#screens.at(-1);
    while (top && top === this.#screens.at(-1) && !this.#betweenScreens) {
      const key = this.#keys.take(this.display.clock.now(), (key) => top.isToggle?.(key) ?? false);
      if (!key) return;
      this.#press(top, key);
    }
  }

  #press(screen: Screen, key: Key): void {
    if (key.phase === "release" && !screen.tracksReleases) return;
    const shortcut = this.#shortcutOn(screen);
    if (shortcut?.hint[0].includes(key.name)) {
      return key.phase === "press" ? shortcut.act() : undefined;
    }
    const isOwn = screen.ownKeys?.includes("?") || (key.text !== "" && screen.isTyping?.());
    if (key.name !== "?" || key.phase !== "press" || isOwn) return screen.press(key);
    const lines = hintLines([...this.#hintsOf(screen), ...this.display.hints]);
    screen.interrupt?.();
    const help = anyKey({ title: "Keys", color: CYAN, lines, flushLeft: true });
    this.spawn(this.show((finish) => ({ ...help(finish), ownKeys: ["?"] })));
  }

  /** Skips the frame while the last is still on its way. Sleeps if nothing is moving. */
  #draw(): Promise<void> | undefined {
    const top = this.#screens.at(-1);
    const { busy } = this.display;
    if (this.#betweenScreens) {
      this.#betweenScreens = false;
      return Promise.resolve().then(() => this.#draw());
    }
    if (busy) return this.#unseen ? busy.then(() => this.#draw()) : undefined;
    this.#unseen = false;
    if (!top) return undefined;
    const now = this.display.clock.now();
    const { settings } = this;
    const surface = this.surface = this.display.surface(settings);
    if (this.notice && now - (this.notice.shownAt ??= now) > NOTICE_MS) this.notice = undefined;
    const [screens, hints, notice] = [this.#screens, this.#hintsOf(top), this.notice?.text];
    const picture = this.#painter.paint({ surface, settings, screens, hints, notice, now });
    this.#drawn = top;
    this.display.show(picture, top.takesText ?? false);
    if (!fits(surface)) top.interrupt?.();
    const moving = fits(surface) && top.tick !== undefined && !top.isStill?.();
    if (moving || this.notice || !this.#keys.empty) return undefined;
    return new Promise((resolve) => this.#wake = resolve);
  }
}
