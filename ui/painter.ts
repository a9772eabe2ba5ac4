import { Canvas, LARGE_SCREEN, PAPER, SCREEN } from "../engine/canvas.ts";
import { truncate, wrap } from "../engine/text.ts";
import { GREY, YELLOW } from "../parts/palette.ts";
import type { Surface } from "./display.ts";
import type { Screen } from "./screen.ts";
import type { Settings } from "./settings.ts";
import { drawHints } from "./widgets/panel.ts";

const FRAME_RATE_WIDTH = 8;

/** Whether a display is large enough for the arcade. */
export function fits({ columns, rows }: Pick<Surface, "columns" | "rows">): boolean {
  return columns >= SCREEN.width && rows >= SCREEN.height;
}

/** Draws the stack of screens into a canvas of the size that suits the display. */
export class Painter {
  #canvas = new Canvas();
  readonly #rate = { since: 0, frames: 0, text: "" };

  paint(
    { columns, rows }: Surface,
    settings: Settings,
    screens: readonly Screen[],
    notice: string | undefined,
    now: number,
  ): Canvas {
    const roomy = columns >= LARGE_SCREEN.width && rows >= LARGE_SCREEN.height;
    const wanted = roomy && settings.size === "auto" ? LARGE_SCREEN : SCREEN;
    const [width, height] = [Math.min(columns, wanted.width), Math.min(rows, wanted.height)];
    if (width === this.#canvas.width && height === this.#canvas.height) this.#canvas.clear();
    else this.#canvas = new Canvas(width, height);
    const canvas = this.#canvas;
    if (fits({ columns, rows })) {
      this.#drawScreens(screens, notice, settings.showFrameRate ? this.#frameRate(now) : undefined);
    } else {
      const text = `Paused. The arcade needs ${SCREEN.width}x${SCREEN.height}, and this window ` +
        `is ${columns}x${rows}. Press q to save and close.`;
      wrap(text, canvas.width).forEach((line, y) => canvas.writeCentred(y, line));
    }
    return canvas;
  }

  #drawScreens(screens: readonly Screen[], notice?: string, frameRate?: string): void {
    const canvas = this.#canvas;
    const lastRow = canvas.height - 1;
    const top = screens[screens.length - 1];
    const base = Math.max(0, screens.findLastIndex(({ overlay }) => !overlay));
    for (const screen of screens.slice(base)) screen.draw(canvas);
    const room = canvas.width - (frameRate === undefined ? 0 : FRAME_RATE_WIDTH);
    if (notice || !top.ownsLastRow) canvas.fill(0, lastRow, canvas.width, 1, PAPER);
    if (notice) canvas.writeCentred(lastRow, truncate(notice, canvas.width), YELLOW);
    else if (!top.ownsLastRow) drawHints(canvas, top.hints(), room, lastRow);
    if (frameRate && !notice) {
      canvas.write(room, lastRow, frameRate.padStart(FRAME_RATE_WIDTH), GREY, PAPER);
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
