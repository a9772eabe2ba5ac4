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
  readonly #press: (key: string) => void;
  #picture: Picture | undefined;
  readonly #rate = { since: 0, frames: 0, text: "" };

  constructor(press: (key: string) => void) {
    this.#press = press;
  }

  paint(stack: Stack): Picture {
    const { columns, rows, showsOutline } = stack.surface;
    const roomy = columns >= LARGE_SCREEN.width && rows >= LARGE_SCREEN.height;
    const wanted = roomy && stack.settings.size === "auto" ? LARGE_SCREEN : SCREEN;
    const [width, height] = [Math.min(columns, wanted.width), Math.min(rows, wanted.height)];
    if (width === this.#picture?.width && height === this.#picture.height) this.#picture.clear();
    else this.#picture = new Picture(width, height, this.#press, showsOutline);
    const picture = this.#picture;
    if (fits(stack.surface)) this.#drawScreens(picture, stack);
    else {
      const text = `Paused. The arcade needs ${SCREEN.width}x${SCREEN.height}, and this window ` +
        `is ${columns}x${rows}. Press q to save and close.`;
      wrap(text, width).forEach((line, y) => picture.writeCentred(y, line));
    }
    return picture;
  }

  #drawScreens(picture: Picture, { screens, settings, hints, notice, now }: Stack): void {
    const { text } = picture;
    const lastRow = picture.height - 1;
    const top = screens[screens.length - 1];
    const base = Math.max(0, screens.findLastIndex(({ overlay }) => !overlay));
    for (const screen of screens.slice(base)) {
      picture.outline = blankOutline();
      screen.draw(picture, screen !== top);
    }
    const frameRate = settings.showFrameRate ? this.#frameRate(now) : undefined;
    Object.assign(picture.outline, { hints, notice, frameRate, ownKeys: top.ownKeys });
    const room = picture.width - (settings.showFrameRate ? FRAME_RATE_WIDTH : 0);
    if (notice || !top.ownsLastRow) text.fill(0, lastRow, picture.width, 1, PAPER);
    if (notice) text.writeCentred(lastRow, truncate(notice, picture.width), YELLOW);
    else if (!top.ownsLastRow) drawHints(text, hints, 0, lastRow, room);
    if (frameRate !== undefined && !notice) {
      text.write(room, lastRow, frameRate.padStart(FRAME_RATE_WIDTH), GREY, PAPER);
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
