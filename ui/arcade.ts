import { messageOf } from "../engine/errors.ts";
import { type Frame, STILL } from "../engine/presentation.ts";
import { RED } from "../common/palette.ts";
import { App } from "./app.ts";
import type { Display } from "./display.ts";
import type { KeyHint } from "./hints.ts";
import type { Platform } from "./platform.ts";
import { bindingOf, type Settings } from "./settings.ts";
import { anyKey } from "./widgets/dialog.ts";

export const MUTE_KEY = "o";

/** Why a write failed, without the path. */
export function causeOf(error: unknown): string {
  return messageOf(error).split(": ").slice(-1)[0];
}

/** The app, with what every flow of screens needs beside it. */
export class Arcade extends App {
  readonly platform: Platform;
  readonly #saidCannotSave = new Set<string>();
  #settingsWritten: Promise<unknown> = Promise.resolve();

  constructor(display: Display, platform: Platform, settings: Settings) {
    super(display, settings);
    this.platform = platform;
  }

  override async run(flow: () => Promise<unknown>): Promise<void> {
    await super.run(() => flow().finally(() => this.#settingsWritten));
  }

  /** Only the change is stored, so flags for this run and other arcades' changes stay apart. */
  changeSettings(change: (settings: Settings) => Settings): void {
    this.settings = change(this.settings);
    this.#settingsWritten = this.#settingsWritten
      .then(() => this.store(this.platform.changeSettings(change), "save the settings"));
  }

  /** Plays the sound of a game's event, or of a screen's own such as "won". */
  sound(kind: string, value = 0): void {
    if (this.settings.sound) this.display.play?.(kind, value);
  }

  protected override shortcut(): { hint: KeyHint; act(): void } | undefined {
    if (!this.display.play || bindingOf(this.settings.keys, MUTE_KEY)) return undefined;
    const sound = !this.settings.sound;
    return {
      hint: [[MUTE_KEY], sound ? "unmute" : "mute"],
      act: () => {
        this.changeSettings((settings) => ({ ...settings, sound }));
        this.sound("count");
      },
    };
  }

  /** A frame for a view, as the settings want it. */
  frame(parts: Partial<Frame>): Frame {
    const { ascii, colorless, showsOutline: fitted } = this.surface;
    return { ...STILL, calm: this.settings.reducedFlashing, ascii, colorless, fitted, ...parts };
  }

  /** Waits for a write. If it fails the games go on, and the player is told once of each `task`. */
  async store<Result>(writing: Promise<Result>, task = "save"): Promise<Result | undefined> {
    try {
      return await writing;
    } catch (error) {
      const text = `Cannot ${task} (${causeOf(error)}). You can still play.`;
      if (!this.#saidCannotSave.has(task)) this.notify(text);
      this.#saidCannotSave.add(task);
      return undefined;
    }
  }

  async showError(title: string, error: unknown): Promise<void> {
    this.interrupt();
    await this.show(anyKey({ title, color: RED, lines: [messageOf(error)], flushLeft: true }));
  }
}
