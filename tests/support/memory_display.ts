import type { Clock } from "../../ecs/runner.ts";
import type { Display, DisplayListener } from "../../ui/display.ts";
import { type Key, keyNamed } from "../../ui/keys.ts";
import { CHOICES } from "../../ui/settings.ts";

/** Ten minutes of play, so that a broken test ends. */
const GIVE_UP_FRAMES = 36_000;
/** More promises than any flow of screens chains between two frames. */
const SETTLING_TURNS = 50;

/** A display that keeps the last frame as text. Time passes only while a test waits for it. */
export class MemoryDisplay implements Display {
  readonly hints = [];
  readonly touch = false;
  readonly choices = Object.keys(CHOICES);
  /** The kind of each sound that has been played. */
  sounds = [];
  readonly busy = undefined;
  /** Each look at the clock takes a millisecond, so that long work spans several frames. */
  slow = false;
  readonly clock: Clock = {
    now: () => this.slow ? ++this.#now : this.#now,
    sleep: (milliseconds) =>
      new Promise((resolve) => this.#alarm = { at: this.#now + milliseconds, resolve }),
  };
  picture;
  size;
  listener: DisplayListener;
  #now = 0;
  #alarm;

  constructor({ columns = 80, rows = 23, releases = false, showsOutline = false } = {}) {
    this.size = { columns, rows, showsOutline };
    this.reportsReleases = releases;
  }

  open(listener) {
    this.listener = listener;
  }

  surface({ ascii, colors }) {
    return { ...this.size, ascii, colorless: colors === "none" };
  }

  show(picture) {
    this.picture = picture;
  }

  play(kind) {
    this.sounds.push(kind);
  }

  async close() {}

  get screen() {
    return String(this.picture ?? "");
  }

  async frames(count = 1) {
    for (let frame = 0; frame < count; frame++) {
      const alarm = this.#alarm;
      this.#alarm = undefined;
      this.#now = alarm?.at ?? this.#now;
      alarm?.resolve();
      for (let turn = 0; turn < SETTLING_TURNS; turn++) await undefined;
    }
  }

  async until(done, what) {
    for (let frame = 0; !done(); frame++) {
      if (frame === GIVE_UP_FRAMES) throw new Error(`never saw ${what} on:\n${this.screen}`);
      await this.frames();
    }
  }

  sees(pattern) {
    return this.until(() => pattern.test(this.screen), pattern);
  }

  key(name, phase: Key["phase"] = "press", repeatsAreMarked = true) {
    this.listener.key(keyNamed(name, phase), repeatsAreMarked);
  }

  /** Clicks the item or the hint of the outline that has this text. */
  async click(text) {
    const item = () => this.picture?.outline.items.find(({ label }) => label.includes(text));
    const hint = () => this.picture?.outline.hints.find(([, does]) => does.includes(text));
    await this.until(() => item() ?? hint(), text);
    this.listener.click(item()?.click ?? (() => this.picture.press(hint()[0][0])));
    await this.frames(2);
  }

  /** Taps keys whose names are parted by spaces. "down*3" is Down three times. */
  async press(keys) {
    for (const [name, times = 1] of keys.split(" ").map((key) => key.split("*"))) {
      for (let i = 0; i < times; i++) {
        this.key(name);
        if (this.reportsReleases) this.key(name, "release");
      }
    }
    await this.frames(2);
  }

  /** Waits for a screen, then presses keys on it. */
  async on(pattern, keys) {
    await this.sees(pattern);
    await this.press(keys);
  }

  resize(columns, rows) {
    this.size = { columns, rows };
    this.listener.redraw();
  }
}
