import { Canvas, type Color } from "../engine/canvas.ts";
import type { StickControls } from "../engine/presentation.ts";
import type { KeyHint } from "./hints.ts";

/** Cells of one row that take a click. */
export interface Target {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** `share` is how far along it the click fell, from 0 to 1. */
  click(share: number): void;
  hover?(): void;
  /** It is clicked again and again as the pointer is dragged. */
  readonly drags?: boolean;
}

/** One item of a menu, whether or not it is in view. */
export interface MenuItem {
  readonly label: string;
  readonly note?: string;
  readonly color?: Color;
  readonly selected: boolean;
  click(): void;
}

/** What the top screen says and offers, for a pointer, a touch screen and a screen reader. */
export interface Outline {
  /** Its text, a paragraph each. */
  words: readonly string[];
  readonly targets: Target[];
  items: readonly MenuItem[];
  hints: readonly KeyHint[];
  notice?: string;
  /** A click on no target does this. */
  click?(): void;
  /** The line that is being typed, and where its cursor is. */
  field?: { readonly label: string; readonly text: string; readonly x: number; readonly y: number };
  seekBar?: { readonly share: number; seek(share: number): void };
  /** Keys move the player now. */
  steers?: boolean;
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

  /** `press` acts as a tap of the key with that name. */
  constructor(width: number, height: number, readonly press: (key: string) => void) {
    super(width, height);
  }
}

export function blankOutline(): Outline {
  return { words: [], targets: [], items: [], hints: [] };
}

/** `x` and `y` count cells, and may fall within one. */
export function targetAt({ targets }: Outline, x: number, y: number): Target | undefined {
  return targets.find((target) =>
    target.y === Math.floor(y) && x >= target.x && x < target.x + target.width
  );
}

export function clickAt(outline: Outline, x: number, y: number): void {
  const target = targetAt(outline, x, y);
  if (target) target.click((x - target.x) / target.width);
  else outline.click?.();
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
