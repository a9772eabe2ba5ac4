import { type Canvas, type Color, SCREEN } from "../../engine/canvas.ts";
import type { Game } from "../../engine/game.ts";
import { textWidth, truncate } from "../../engine/text.ts";
import { headline } from "../../parts/headline.ts";
import { blend, CYAN, PINK, RED, YELLOW } from "../../parts/palette.ts";
import type { Arcade } from "../arcade.ts";
import type { Screen } from "../screen.ts";
import { type Area, type Item, List } from "../widgets/list.ts";
import { PREVIEW, Preview } from "./preview.ts";

const LOGO = [
  "█▀▀ ▄▀█ █▀▄▀█ █▄▄ █ ▀█▀     ▄▀█ █▀█ █▀▀ ▄▀█ █▀▄ █▀▀",
  "█▄█ █▀█ █ ▀ █ █▄█ █  █      █▀█ █▀▄ █▄▄ █▀█ █▄▀ ██▄",
];
const LEFT_WIDTH = SCREEN.width - PREVIEW.width;
const TOP = 3;

export interface PreviewPage {
  items(): readonly Item[];
  /** The game to show beside the selected item, and a line about it. */
  feature(selected: number): readonly [Game, string] | undefined;
  readonly back?: () => void;
  readonly backDoes: string;
  readonly selected: number;
}

/** The title, a list on the left, and on the right an expert playing the selected game. */
export function previewMenu(arcade: Arcade, page: PreviewPage): Screen {
  let featured: Game | undefined;
  let preview: Preview | undefined;
  const list = new List(() => arcade.settings.keys, {
    ...page,
    decorate(picture, selected): Area {
      const { scale } = picture;
      const [top, height] = [TOP * scale, PREVIEW.height * scale];
      const [game, about = ""] = page.feature(selected) ?? [];
      const caption = truncate(about, picture.width - 2);
      featured = game ?? featured;
      drawTitle(picture, arcade.surface.ascii);
      preview?.draw(arcade, picture, LEFT_WIDTH * scale, top);
      picture.write(picture.width - 1 - textWidth(caption), top + height, caption, YELLOW);
      picture.outline.words = game ? [`${game.title}. ${about}`] : [];
      const left = scale > 1 ? 12 : 1;
      return { left, top: top + 2 * (scale - 1), width: LEFT_WIDTH * scale - left, height };
    },
  });
  list.selected = page.selected;
  return {
    hints: () => list.hints(),
    press: (key) => list.press(key),
    draw: (picture) => list.draw(picture),
    // A preview is made after the frame that asks for it, so the menu itself is never kept waiting.
    tick(): void {
      if (featured && featured !== preview?.game) preview = new Preview(featured);
      preview?.tick();
    },
  };
}

function drawTitle(canvas: Canvas, ascii: boolean): void {
  const large = canvas.scale > 1;
  if (ascii && !large) return canvas.writeCentred(1, "=== G A M B I T  @  A R C A D E ===", CYAN);
  const logo = large ? headline("GAMBIT   ARCADE") : LOGO;
  const { length } = logo[0];
  const left = (canvas.width - length) >> 1;
  const inkAt = (x: number): Color => blend(CYAN, PINK, Math.floor(13 * x / length) / 12);
  logo.forEach((row, y) => {
    [...row].forEach((glyph, x) => canvas.put(left + x, y + Number(large), glyph, inkAt(x)));
  });
  canvas.put(left + (length >> 1), 2 * canvas.scale - 1, "♥", RED);
}
