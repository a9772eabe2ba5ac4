import type { Replay } from "../env/replay.ts";
import type { RunStore } from "./runs/store.ts";
import type { Settings } from "./settings.ts";

/** All that the screens need of the machine, beside a display. */
export interface Platform {
  readonly runs: RunStore;
  /** Where the settings are kept, as the player is told. */
  readonly settingsPlace: string;
  changeSettings(change: (stored: Settings) => Settings): Promise<void>;
  /** Gives the player a file. */
  saveFile(name: string, kind: "cast" | "svg", content: string): Promise<void>;
  /** A run as a terminal's recording, in the asciicast format. */
  toCast(replay: Replay): string;
}
