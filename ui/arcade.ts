import { messageOf } from "../engine/errors.ts";
import { type Frame, STILL } from "../engine/presentation.ts";
import { RED } from "../parts/palette.ts";
import { App } from "./app.ts";
import type { Display } from "./display.ts";
import type { Platform } from "./platform.ts";
import type { Settings } from "./settings.ts";
import { anyKey } from "./widgets/dialog.ts";
import { prose } from "./widgets/panel.ts";

/** The app, with what every flow of screens needs beside it. */
export class Arcade extends App {
  readonly platform: Platform;
  #saidCannotSave = false;

  constructor(display: Display, platform: Platform, settings: Settings) {
    super(display, settings);
    this.platform = platform;
  }

  /** A frame for a view, as the settings want it. */
  frame(parts: Partial<Frame>): Frame {
    const { ascii, colorless } = this.surface;
    return { ...STILL, calm: this.settings.reducedFlashing, ascii, colorless, ...parts };
  }

  /** Waits for a write. If it fails the games go on, and the player is told once. */
  async store<Result>(writing: Promise<Result>): Promise<Result | undefined> {
    try {
      return await writing;
    } catch (error) {
      const [cause] = messageOf(error).split(": ").slice(-1);
      if (!this.#saidCannotSave) this.notify(`Cannot save (${cause}). You can still play.`);
      this.#saidCannotSave = true;
      return undefined;
    }
  }

  async showError(title: string, error: unknown): Promise<void> {
    await this.show(anyKey({ title, color: RED, lines: prose(messageOf(error)), flushLeft: true }));
  }
}
