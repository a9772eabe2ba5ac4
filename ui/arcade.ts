import { messageOf } from "../engine/errors.ts";
import type { Frame } from "../engine/presentation.ts";
import { STILL } from "../engine/presentation.ts";
import type { RunStore } from "../env/stored_runs.ts";
import { RED } from "../parts/palette.ts";
import type { Settings } from "./settings.ts";
import { App } from "./app.ts";
import { anyKey } from "./widgets/dialog.ts";
import { prose } from "./widgets/panel.ts";

/** All that the terminal side knows of the disk. The command line supplies it. */
export interface Disk {
  readonly runs: RunStore;
  readonly settingsPath: string;
  changeSettings(change: (stored: Settings) => Settings): Promise<void>;
  /** Writes a file where the user stands. */
  write(name: string, kind: "cast" | "svg", text: string): Promise<void>;
}

/** The app, with what every flow of screens needs beside it. */
export class Arcade extends App {
  readonly disk: Disk;
  #saidCannotSave = false;

  constructor(settings: Settings, disk: Disk) {
    super(settings);
    this.disk = disk;
  }

  /** A frame for a view, as the settings want it. */
  frame(parts: Partial<Frame>): Frame {
    const { ascii, colorless } = this;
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

  async complain(title: string, error: unknown): Promise<void> {
    await this.show(anyKey({ title, color: RED, lines: prose(messageOf(error)), flushLeft: true }));
  }
}
