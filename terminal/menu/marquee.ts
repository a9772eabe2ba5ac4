import { type Canvas, SCREEN } from "../../engine/canvas.ts";
import type { Game } from "../../engine/game.ts";
import { blend, CYAN, PINK, RED, YELLOW } from "../../games/common/palette.ts";
import type { Arcade } from "../arcade.ts";
import { type Item, List } from "../ui/list.ts";
import type { Screen } from "../ui/screen.ts";
import { PREVIEW, Preview } from "./preview.ts";

const LOGO = [
  "█▀▀ ▄▀█ █▀▄▀█ █▄▄ █ ▀█▀     ▄▀█ █▀█ █▀▀ ▄▀█ █▀▄ █▀▀",
  "█▄█ █▀█ █ ▀ █ █▄█ █  █      █▀█ █▀▄ █▄▄ █▀█ █▄▀ ██▄",
];
const LEFT_WIDTH = SCREEN.width - PREVIEW.width;
const TOP = 3;

export interface MarqueePage {
  items(): readonly Item[];
  /** The game to show beside the selected item, and a line about it. */
  feature(selected: number): readonly [Game, string] | undefined;
  back(): void;
  readonly backDoes: string;
  readonly selected: number;
}

/** The title, a list on the left, and on the right an expert playing the selected game. */
export function marquee(arcade: Arcade, page: MarqueePage): Screen {
  let featured: Game | undefined;
  let preview: Preview | undefined;
  const list = new List(() => arcade.settings.keys, {
    ...page,
    area: { left: 1, top: TOP, width: LEFT_WIDTH - 1, height: SCREEN.height - TOP - 1 },
    decorate(canvas, selected): void {
      drawTitle(canvas, arcade.ascii);
      const [game, caption = ""] = page.feature(selected) ?? [];
      featured = game ?? featured;
      preview?.draw(arcade, canvas, LEFT_WIDTH, TOP);
      canvas.write(canvas.width - 1 - caption.length, TOP + PREVIEW.height, caption, YELLOW);
    },
  });
  list.selected = page.selected;
  return {
    hints: () => list.hints(),
    press: (key) => list.press(key),
    draw: (canvas) => list.draw(canvas),
    // A preview is made after the frame that asks for it, so the menu itself is never kept waiting.
    tick(): void {
      if (featured && featured !== preview?.game) preview = new Preview(featured);
      preview?.tick();
    },
  };
}

function drawTitle(canvas: Canvas, ascii: boolean): void {
  if (ascii) return canvas.writeCentred(1, "=== G A M B I T  @  A R C A D E ===", CYAN);
  const left = (canvas.width - LOGO[0].length) >> 1;
  LOGO.forEach((row, y) => {
    [...row].forEach((glyph, x) =>
      canvas.put(left + x, y, glyph, blend(CYAN, PINK, (x >> 2) / 12))
    );
  });
  canvas.put(left + 25, 1, "♥", RED);
}
