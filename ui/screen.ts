import type { KeyHint } from "./hints.ts";
import type { Key } from "./keys.ts";
import type { Picture } from "./picture.ts";

/** One thing to look at and press keys on. Only the top screen gets keys and ticks. */
export interface Screen {
  /** For `?`. The first few also fill the last row. */
  hints(): readonly KeyHint[];
  /** `isCovered` if an overlay is to be drawn over it. */
  draw(picture: Picture, isCovered?: boolean): void;
  press(key: Key): void;
  /** Runs at 60 Hz. With none, the arcade sleeps until a key comes. */
  tick?(): void;
  /** Nothing will change until a key comes. */
  isStill?(): boolean;
  /** It is drawn over the screen below. */
  readonly overlay?: boolean;
  /** It draws the last row itself. */
  readonly ownsLastRow?: boolean;
  /** It takes key releases as well. */
  readonly tracksReleases?: boolean;
  /** It takes characters as they are typed, whatever the layout. */
  readonly takesText?: boolean;
  /** Keys that a game has named, which mean nothing else meanwhile. */
  readonly ownKeys?: readonly string[];
  /** Holding this key must not act again and again. */
  isToggle?(key: Key): boolean;
  /** `?` is a character here, for the moment. */
  isTyping?(): boolean;
  /** A slow display must not skip this frame. */
  mustBeSeen?(): boolean | undefined;
  /** The player can no longer see it, or has looked away. */
  interrupt?(): void;
}

/** Makes a screen, given the function that closes it with a result. */
export type Opener<Result> = (finish: (result: Result) => void) => Screen;
