import { type Area, type Canvas, type Color, SCREEN } from "../../engine/canvas.ts";
import type { Game } from "../../engine/game.ts";
import { textWidth, truncate } from "../../engine/text.ts";
import { headline } from "../../common/headline.ts";
import { blend, CYAN, GREY, PINK, RED, YELLOW } from "../../common/palette.ts";
import type { Arcade } from "../arcade.ts";
import type { Item, Panel, Picture } from "../picture.ts";
import type { Screen } from "../screen.ts";
import { List } from "../widgets/list.ts";
import { outlinePanel, textAndInk } from "../widgets/panel.ts";
import { PREVIEW, Preview } from "./preview.ts";

const LOGO = [
  "█▀▀ ▄▀█ █▀▄▀█ █▄▄ █ ▀█▀     ▄▀█ █▀█ █▀▀ ▄▀█ █▀▄ █▀▀",
  "█▄█ █▀█ █ ▀ █ █▄█ █  █      █▀█ █▀▄ █▄▄ █▀█ █▄▀ ██▄",
];
const LEFT_WIDTH = SCREEN.width - PREVIEW.width;
const TOP = 3;

/** What an item does once its menu has closed. */
export type Task = () => Promise<unknown>;

/** A game under one preset, and a short line that names it or says how the player stands. */
interface Feature {
  readonly game: Game;
  readonly preset: string;
  readonly standing: string;
}

export interface FeaturedItem extends Item {
  /** What is shown beside it. Without one, the last game plays on. */
  readonly feature?: Feature;
}

export interface PreviewPage {
  /** In the cells, the arcade's logo stands for its title, above its one line. */
  readonly heading: Panel;
  items(): readonly FeaturedItem[];
  readonly back?: () => void;
  readonly backDoes: string;
  readonly selected: number;
}

/** The title, a list on the left, and on the right an expert playing the selected game. */
export function previewMenu(arcade: Arcade, page: PreviewPage): Screen {
  let featured: Feature | undefined;
  let preview: Preview | undefined;
  const list = new List(() => arcade.settings.keys, {
    ...page,
    decorate(picture, selected): Area {
      const { scale } = picture;
      const [top, height] = [TOP * scale, PREVIEW.height * scale];
      const { feature } = page.items()[selected];
      featured = feature ?? featured;
      drawTitle(picture.text, arcade.surface.ascii);
      outlinePanel(picture, page.heading);
      preview?.draw(arcade, picture, LEFT_WIDTH * scale, top);
      picture.text.writeCentred(top + scale - 2, ...textAndInk(page.heading.lines[0] ?? ""));
      if (feature) drawCaption(picture, feature, top + height);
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
      if (featured && (featured.game !== preview?.game || featured.preset !== preview.preset)) {
        preview = new Preview(featured.game, featured.preset);
      }
      preview?.tick();
    },
  };
}

/** The standing goes on the preview's last row, which is free or a border. */
function drawCaption(picture: Picture, { game, preset, standing }: Feature, y: number): void {
  const about = `${preset} - ${game.presets[preset].about}`;
  const writeRight = (y: number, text: string, ink: Color): number =>
    picture.text.write(picture.width - 1 - textWidth(text), y, text, ink);
  writeRight(y - 1, ` ${truncate(standing, PREVIEW.width - 4)} `, GREY);
  writeRight(y, `${truncate(about, picture.width - 2)} `, YELLOW);
  picture.outline.words = [...picture.outline.words, standing, about];
  picture.outline.caption = [standing, [about, YELLOW]];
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
