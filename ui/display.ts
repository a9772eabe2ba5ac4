import type { Clock } from "../ecs/runner.ts";
import type { KeyHint } from "./hints.ts";
import type { Key } from "./keys.ts";
import type { Picture } from "./picture.ts";
import type { Choice, Settings } from "./settings.ts";

/** Where the screens are shown, and keys come from. */
export interface Display {
  /** It paces the frames. */
  readonly clock: Clock;
  /** It can tell when a key is let go. */
  readonly reportsReleases: boolean;
  /** It is being played by touch, rather than with keys. */
  readonly touch: boolean;
  /** The settings that make a difference on it. */
  readonly choices: readonly Choice[];
  /** Keys that the display acts on itself, on every screen. */
  readonly hints: readonly KeyHint[];
  /** Settles when the last frame has been shown. Undefined if it already has. */
  readonly busy: Promise<void> | undefined;
  open(listener: DisplayListener): void;
  /** What it can show now, under these settings. */
  surface(settings: Settings): Surface;
  /** `takesText` asks for characters as they are typed, rather than for keys. */
  show(picture: Picture, takesText: boolean): void;
  /** Plays the sound of an event, if it has sound. */
  play?(kind: string, value: number): void;
  close(): Promise<void>;
}

export interface Surface {
  readonly columns: number;
  readonly rows: number;
  readonly ascii: boolean;
  readonly colorless: boolean;
  /** It lays out a picture's outline itself, and takes only the game from the cells. */
  readonly showsOutline?: boolean;
}

export interface DisplayListener {
  /** Unless `repeatsAreMarked`, a held key comes as many presses. */
  key(key: Key, repeatsAreMarked: boolean): void;
  /** Runs a function of the last outline, unless its screen has gone since. */
  click(act: () => void): void;
  /** The player has looked away. */
  blur(): void;
  /** The screen must be drawn again, perhaps at another size. */
  redraw(): void;
  /** Shows a line for a few seconds. */
  notify(text: string): void;
  /** Saves, and ends the flow of screens. A `failure` is then thrown. */
  close(failure?: unknown): void;
}
