import { Canvas, type Color } from "../engine/canvas.ts";
import type { StickControls } from "../engine/presentation.ts";
import type { Point } from "../systems/movement.ts";
import type { KeyHint } from "./hints.ts";
import type { Mark } from "./replay/marks.ts";

export type Line = string | readonly [text: string, ink: Color];

export interface Panel {
  readonly title: string;
  readonly color: Color;
  readonly lines: readonly Line[];
  /** A table of keys after the lines. */
  readonly hints?: readonly KeyHint[];
  /** A word in block letters, on the large screen. */
  readonly headline?: readonly [text: string, ink: Color];
  /** Centred on the screen, unless it is to leave the game in view. */
  readonly place?: "high" | "low";
  /** Lines are centred unless they are a table or prose. */
  readonly flushLeft?: boolean;
}

export interface Item {
  readonly label: string;
  readonly color?: Color;
  /** A dim line under the label. An empty one is a gap. */
  readonly note?: string;
  /** What the player has most likely come for, or a row in a table of runs or of days. */
  readonly kind?: "main" | "run" | "day";
  /** What Enter does. */
  readonly choose?: () => void;
  /** What Left and Right do. Enter is Right if there is nothing to choose. */
  readonly adjust?: (step: number) => void;
  /** Where its keys do more than choose or change. */
  readonly hints?: readonly KeyHint[];
  /** A picture of what it leads to, for a display that has room for one. */
  readonly thumbnail?: () => Canvas;
}

/** One item of a menu, whether or not it is in view. */
export interface MenuItem extends Item {
  readonly selected: boolean;
  select(): void;
  click(): void;
}

/** What the top screen says and offers, for a display that lays it out as text and buttons. */
export interface Outline {
  /** All that it says, a paragraph each, for a screen reader. */
  words: readonly string[];
  /** The text that stands beside the game, or alone. */
  panel?: Panel;
  /** A line or two on what the game shows. */
  caption?: readonly Line[];
  /** What a bot has marked on the arena. */
  marks?: readonly Mark[];
  items: readonly MenuItem[];
  hints: readonly KeyHint[];
  notice?: string;
  frameRate?: string;
  /** What a click on the game or the panel does. It gets the cell, if it fell on the game. */
  click?(cell?: Point): void;
  /** The line that is being typed. */
  field?: { readonly label: string; readonly text: string };
  seekBar?: { readonly share: number; readonly text: string; seek(share: number): void };
  /** A game is being played, by keys or by typed commands. */
  playing?: boolean;
  /** Keys move the player now, and a gamepad's buttons stand for these, in order. */
  steers?: { readonly buttons: readonly string[] };
  /** Keys that the game has named, which go by their characters on any layout. */
  ownKeys?: readonly string[];
  /** A real-time game is being played with these. */
  stick?: StickControls;
  /** Its words change too often to be read aloud. */
  moving?: boolean;
}

/** One frame: the cells, and their outline. A terminal needs only the cells. */
export class Picture extends Canvas {
  outline: Outline = blankOutline();
  /**
   * Where menus, panels and hints are drawn. That is the picture itself, unless its display shows
   * the outline in their place, and wants only the game in the cells.
   */
  readonly text: Canvas;

  /** `press` acts as a tap of the key with that name. */
  constructor(
    width: number,
    height: number,
    readonly press: (key: string) => void,
    showsOutline = false,
  ) {
    super(width, height);
    this.text = showsOutline ? new Canvas(width, height) : this;
  }
}

export function blankOutline(): Outline {
  return { words: [], items: [], hints: [] };
}

/** The phrases that stand on a canvas, a row at a time, without its lines and pictures. */
export function* wordsOn({ glyphs, width }: Canvas): Generator<string, void> {
  for (let start = 0; start < glyphs.length; start += width) {
    const phrases = glyphs.slice(start, start + width).join("")
      .replace(/(?<=[a-z] )(♥*)·*(?<=[♥·])(?! \d)/gi, (_, hearts) => hearts.length)
      .replace(/[^\p{L}\p{N} -~×]+/gu, " ").split(/ {2,}(?![ \d])/)
      .filter((phrase) => /\p{L}{2}|\d|^ ?[A-F]\+? ?$/u.test(phrase));
    if (phrases.length > 0) {
      yield phrases.map((phrase) => phrase.trim().replace(/ +/g, " ")).join(", ");
    }
  }
}
