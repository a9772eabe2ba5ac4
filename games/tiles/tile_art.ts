// How each sort of tile looks. Every sort has its own glyphs, so that none relies on colour.
import * as kit from "gambit-arcade/kit";
import { type Rules, TILE_HEIGHT, tileX, tileY } from "./rules.ts";

const { CYAN, GREEN, ORANGE, WHITE, YELLOW } = kit.palette;

/** `weave` repeats along each row, and is a cell further on in each row below. */
export interface Look {
  readonly weave: string;
  readonly ink: kit.Color;
  readonly paper: kit.Color;
}

export const SAFE: Look = { weave: "▒", ink: GREEN, paper: 0x005f00 };
export const WALKED: Look = { weave: "-", ink: GREEN, paper: 0x005f00 };
export const DECOY: Look = { weave: "×", ink: ORANGE, paper: 0x5f0000 };
export const LIVE: Look = { weave: "╱╲", ink: YELLOW, paper: 0x262626 };
export const SPARKED: Look = { weave: "≈", ink: CYAN, paper: 0x005f87 };
/** The two shades of a floor that will never be live again. */
export const GROUNDED: readonly Look[] = [0x005f00, 0x008700].map((paper) => ({
  weave: " ",
  ink: GREEN,
  paper,
}));

const DARK: kit.Color = 0x1c1c1c;
const LIGHT: kit.Color = 0x303030;
const GRID: kit.Color = 0x626262;

/** The digits from 0, each three pixels by five. */
const DIGITS = [
  "###  #  ### ### # # ### ### ### ### ### ",
  "# # ##    #   # # # #   #     # # # # # ",
  "# #  #  ### ### ### ### ###   # ### ### ",
  "# #  #  #     #   #   # # #   # # #   # ",
  "### ### ### ###   # ### ###   # ### ### ",
];

/** A quarter of a cell is twice as tall as wide, so each pixel takes two. */
function pictureOf(number: number): string[] {
  return DIGITS.map((row) =>
    [...String(number)].map((digit) => row.slice(4 * +digit, 4 * +digit + 4)).join("")
      .slice(0, -1).replace(/./g, "$&$&")
  );
}

/** Draws on the tiles of one frame. */
export class TilePainter {
  constructor(readonly view: kit.Viewport, readonly frame: kit.Frame, readonly rules: Rules) {}

  /** 0 or 1, as on a chessboard. */
  shade(tile: number): number {
    const { columns } = this.rules;
    return (tile % columns + Math.floor(tile / columns)) % 2;
  }

  floor(tile: number): void {
    const { view, rules } = this;
    const [left, top] = this.#corner(tile);
    const [width, height] = [rules.tileWidth * view.scale, TILE_HEIGHT * view.scale];
    const paper = this.shade(tile) ? LIGHT : DARK;
    view.canvas.fill(view.column(left), view.row(top), width, height, paper, " ", GRID);
  }

  /** Dots what is still blank of a light floor tile, for terminals that cannot show the shades. */
  grid(tile: number): void {
    const { view, rules } = this;
    const [left, top] = this.#corner(tile);
    if (view.canvas.papers[view.row(top) * view.canvas.width + view.column(left)] !== LIGHT) return;
    for (let y = top; y < top + TILE_HEIGHT; y += view.step) {
      for (let x = left; x < left + rules.tileWidth; x += view.step) {
        view.putBehind(x, y, "·", GRID);
      }
    }
  }

  paint(tile: number, { weave, ink, paper }: Look, shift = 0): void {
    const { view, rules } = this;
    const [left, top] = this.#corner(tile);
    const [firstColumn, firstRow] = [view.column(left), view.row(top)];
    for (let row = 0; row < TILE_HEIGHT * view.scale; row++) {
      for (let column = 0; column < rules.tileWidth * view.scale; column++) {
        const glyph = weave[(column + row + shift) % weave.length];
        view.canvas.put(firstColumn + column, firstRow + row, glyph, ink, paper);
      }
    }
  }

  /** As `paint`, with the number, if it is not 0, on a dark plate in the middle. */
  numbered(tile: number, look: Look, number: number): void {
    this.paint(tile, look);
    if (number === 0) return;
    const { view, frame, rules } = this;
    const [x, y] = [tileX(rules, tile), tileY(rules, tile)];
    const ink = look === SAFE ? WHITE : look.ink;
    const isText = view.scale === 1 || frame.ascii;
    const [left, top] = this.#corner(tile);
    view.fill(
      left + 1,
      top,
      rules.tileWidth - 2,
      TILE_HEIGHT - (isText ? view.step : 0),
      kit.PAPER,
    );
    if (isText) view.label(x, y - view.step, String(number), ink);
    else view.pixels(x, y, pictureOf(number), ink);
  }

  /** Marks the corners of the tile that the heart counts as on. */
  corners(tile: number): void {
    const { view, rules } = this;
    const [left, top] = this.#corner(tile);
    const [right, bottom] = [left + rules.tileWidth - view.step, top + TILE_HEIGHT - view.step];
    view.put(left, top, "┏", WHITE);
    view.put(right, top, "┓", WHITE);
    view.put(left, bottom, "┗", WHITE);
    view.put(right, bottom, "┛", WHITE);
  }

  /** A bolt somewhere on an electrified tile. */
  crackle(tile: number, beat: number): void {
    const { view, rules } = this;
    const [left, top] = this.#corner(tile);
    const noise = kit.mix(tile * 1000 + beat) >>> 0;
    const y = top + (noise >>> 8) % (TILE_HEIGHT * view.scale) * view.step;
    view.label(
      left + 1.5 + noise % (rules.tileWidth - 2),
      y,
      view.scale > 1 ? "╱╲╱╲╱╲" : "╱╲╱",
      YELLOW,
    );
  }

  #corner(tile: number): [left: number, top: number] {
    const { rules } = this;
    return [tileX(rules, tile) - rules.tileWidth / 2, tileY(rules, tile) - TILE_HEIGHT / 2];
  }
}
