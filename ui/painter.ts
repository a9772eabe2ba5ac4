import { Canvas, LARGE_SCREEN, PAPER, SCREEN } from "../engine/canvas.ts";
import { truncate, wrap } from "../engine/text.ts";
import { GREY, YELLOW } from "../parts/palette.ts";
import { detectColorDepth, needsAscii } from "../terminal/colors.ts";
import { ScreenDiff } from "../terminal/diff.ts";
import type { Settings } from "./settings.ts";
import { drawHints } from "./widgets/panel.ts";
import type { Screen } from "./screen.ts";

const FRAME_RATE_WIDTH = 8;

const variable = (name: string): string | undefined => Deno.env.get(name);

/** Turns the stack of screens into the text for a terminal of some size. */
export class Painter {
  /** Whether the arcade fits the terminal. */
  readonly fits: boolean;
  readonly ascii: boolean;
  readonly colorless: boolean;
  readonly #size: { columns: number; rows: number };
  readonly #settings: Settings;
  readonly #canvas: Canvas;
  readonly #diff: ScreenDiff;
  readonly #rate = { since: 0, frames: 0, text: "" };

  constructor(size: { columns: number; rows: number }, settings: Settings) {
    const { columns, rows } = this.#size = size;
    const depth = settings.colors === "auto" ? detectColorDepth(variable) : settings.colors;
    this.#settings = settings;
    this.fits = columns >= SCREEN.width && rows >= SCREEN.height;
    this.colorless = depth === "none";
    this.ascii = settings.ascii || needsAscii(variable);
    const roomy = columns >= LARGE_SCREEN.width && rows >= LARGE_SCREEN.height;
    const { width, height } = roomy && settings.size === "auto" ? LARGE_SCREEN : SCREEN;
    this.#canvas = new Canvas(Math.min(columns, width), Math.min(rows, height));
    const left = (columns - this.#canvas.width) >> 1;
    const top = (rows - this.#canvas.height) >> 1;
    this.#diff = new ScreenDiff({ depth, ascii: this.ascii, left, top });
  }

  suits({ columns, rows }: { columns: number; rows: number }, settings: Settings): boolean {
    return columns === this.#size.columns && rows === this.#size.rows &&
      settings === this.#settings;
  }

  paint(screens: readonly Screen[], notice: string | undefined, now: number): string {
    const canvas = this.#canvas;
    canvas.clear();
    if (this.fits) this.#drawScreens(screens, notice, now);
    else {
      const { columns, rows } = this.#size;
      const text = `Paused. The arcade needs ${SCREEN.width}x${SCREEN.height}, and this window ` +
        `is ${columns}x${rows}. Press q to save and close.`;
      wrap(text, canvas.width).forEach((line, y) => canvas.writeCentred(y, line));
    }
    return this.#diff.render(canvas);
  }

  #drawScreens(screens: readonly Screen[], notice: string | undefined, now: number): void {
    const canvas = this.#canvas;
    const lastRow = canvas.height - 1;
    const top = screens[screens.length - 1];
    const base = Math.max(0, screens.findLastIndex(({ overlay }) => !overlay));
    for (const screen of screens.slice(base)) screen.draw(canvas);
    const { showFrameRate } = this.#settings;
    const room = canvas.width - (showFrameRate ? FRAME_RATE_WIDTH : 0);
    if (notice || !top.ownsLastRow) canvas.fill(0, lastRow, canvas.width, 1, PAPER);
    if (notice) canvas.writeCentred(lastRow, truncate(notice, canvas.width), YELLOW);
    else if (!top.ownsLastRow) drawHints(canvas, top.hints(), room, lastRow);
    if (showFrameRate && !notice) {
      canvas.write(room, lastRow, this.#frameRate(now).padStart(FRAME_RATE_WIDTH), GREY, PAPER);
    }
  }

  #frameRate(now: number): string {
    const rate = this.#rate;
    rate.frames++;
    if (now - rate.since >= 1000) {
      const text = `${Math.round(1000 * rate.frames / (now - rate.since))} fps`;
      Object.assign(rate, { since: now, frames: 0, text });
    }
    return rate.text;
  }
}
