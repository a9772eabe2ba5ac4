import { LARGE_SCREEN, PAPER, SCREEN } from "../engine/canvas.ts";
import { truncate, wrap } from "../engine/text.ts";
import { GREY, YELLOW } from "../common/palette.ts";
import type { Surface } from "./display.ts";
import type { KeyHint } from "./hints.ts";
import { blankOutline, Picture } from "./picture.ts";
import type { Screen } from "./screen.ts";
import type { Settings } from "./settings.ts";
import { drawHints } from "./widgets/hint_row.ts";

const FRAME_RATE_WIDTH = 8;

/** All that goes into a frame. */
export interface Stack {
  readonly surface: Surface;
  readonly settings: Settings;
  /** The top one last. */
  readonly screens: readonly Screen[];
  readonly hints: readonly KeyHint[];
  readonly notice?: string;
  readonly now: number;
}

/** Whether a display is large enough for the arcade. */
export function fits({ columns, rows }: Surface): boolean {
  return columns >= SCREEN.width && rows >= SCREEN.height;
}

/** Draws the stack of screens into a picture of the size that suits the display. */
export class Painter {
  #picture: Picture;
  readonly #rate = { since: 0, frames: 0, text: "" };

  constructor(press: (key: string) => void) {
    this.#picture = new Picture(SCREEN.width, SCREEN.height, press);
  }

  paint(stack: Stack): Picture {
    const { columns, rows } = stack.surface;
    const roomy = columns >= LARGE_SCREEN.width && rows >= LARGE_SCREEN.height;
    const wanted = roomy && stack.settings.size === "auto" ? LARGE_SCREEN : SCREEN;
    const [width, height] = [Math.min(columns, wanted.width), Math.min(rows, wanted.height)];
    if (width === this.#picture.width && height === this.#picture.height) this.#picture.clear();
    else this.#picture = new Picture(width, height, this.#picture.press);
    const picture = this.#picture;
    if (fits(stack.surface)) this.#drawScreens(stack);
    else {
      const text = `Paused. The arcade needs ${SCREEN.width}x${SCREEN.height}, and this window ` +
        `is ${columns}x${rows}. Press q to save and close.`;
      wrap(text, width).forEach((line, y) => picture.writeCentred(y, line));
    }
    return picture;
  }

  #drawScreens({ screens, settings: { showFrameRate }, hints, notice, now }: Stack): void {
    const picture = this.#picture;
    const lastRow = picture.height - 1;
    const top = screens[screens.length - 1];
    const base = Math.max(0, screens.findLastIndex(({ overlay }) => !overlay));
    for (const screen of screens.slice(base)) {
      picture.outline = blankOutline();
      screen.draw(picture, screen !== top);
    }
    Object.assign(picture.outline, { hints, notice, ownKeys: top.ownKeys });
    const room = picture.width - (showFrameRate ? FRAME_RATE_WIDTH : 0);
    if (notice || !top.ownsLastRow) picture.fill(0, lastRow, picture.width, 1, PAPER);
    if (notice) picture.writeCentred(lastRow, truncate(notice, picture.width), YELLOW);
    else if (!top.ownsLastRow) drawHints(picture, hints, 0, lastRow, room);
    if (showFrameRate && !notice) {
      picture.write(room, lastRow, this.#frameRate(now).padStart(FRAME_RATE_WIDTH), GREY, PAPER);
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
