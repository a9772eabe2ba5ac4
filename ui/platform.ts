import type { Game } from "../engine/game.ts";
import type { Replay } from "../replay/replay.ts";
import type { Item } from "./picture.ts";
import type { RunMark, RunStore } from "./runs/store.ts";
import type { Settings } from "./settings.ts";

export type FileKind = "replay" | "gif" | "svg" | "cast";

/** All that the screens need of the machine, beside a display. */
export interface Platform {
  readonly games: readonly Game[];
  readonly runs: RunStore;
  /** Where the settings are kept, as the player is told. */
  readonly settingsPlace: string;
  /** The address that links lead to, if that is not the player's to set. */
  readonly site?: string;
  /** The end of the main menu, in place of Quit. */
  readonly menuItems?: readonly Item[];
  changeSettings(change: (stored: Settings) => Settings): Promise<void>;
  /** Gives the player a file, and says what became of it. */
  saveFile(name: string, kind: FileKind, content: string | Uint8Array): Promise<string>;
  /**
   * Puts text on the clipboard, and says what became of it. Where it goes straight into a message
   * instead, `about` goes before it.
   */
  copy(text: string, about?: string): Promise<string>;
  /** Keeps a line to show once the arcade has closed, in place of the last such line. */
  sayOnLeaving?(line: string): void;
  /** A run as a terminal's recording, in the asciicast format. */
  toCast?(replay: Replay): string;
  /** Hears when the main menu comes up, and when the player goes on from it. */
  trackMenu?(isShown: boolean): void;
  /** Hears which run is being played, and when none is any longer. */
  track?(run: RunMark | undefined): void;
}
