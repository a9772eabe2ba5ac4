import { cellsOf, textWidth } from "./text.ts";

/** 0xRRGGBB. */
export type Color = number;

/** Every screen fits this: an 80×24 terminal, less the row that tmux takes. */
export const SCREEN = { width: 80, height: 23 } as const;

/** On a canvas this large, everything is drawn at twice the size. */
export const LARGE_SCREEN = { width: 160, height: 46 } as const;

/** A cell is twice as tall as wide: a distance of one column looks like half a row. */
export const ROWS_PER_COLUMN = 0.5;

/**
 * The default paper. The arcade paints its own background, so that it reads the same in a light
 * terminal.
 */
export const PAPER: Color = 0x080808;
/** The colour of plain text, and the default ink. */
export const INK: Color = 0xd0d0d0;

/** A rectangle of cells. */
export interface Area {
  /** Its first column. */
  readonly left: number;
  /** Its first row. */
  readonly top: number;
  /** In columns. */
  readonly width: number;
  /** In rows. */
  readonly height: number;
}

/** One reading on the status line. */
export interface Gauge {
  /** Its name, which is dropped where room is short. */
  readonly label: string;
  /** Its value. */
  readonly text: string;
  /** Its value during a round's tally, in place of the one with which that round ended. */
  readonly textInTally?: string;
  /** The value's colour. */
  readonly ink?: Color;
}

/** A grid of cells to draw into. Whatever falls outside it is dropped. */
export class Canvas {
  /** In columns. */
  readonly width: number;
  /** In rows. */
  readonly height: number;
  /** Cells across and down for each cell of an arena. */
  readonly scale: 1 | 2;
  /** Row by row. The cell to the right of a wide glyph holds an empty string. */
  readonly glyphs: string[];
  /** The colour of each cell's glyph. */
  readonly inks: Int32Array;
  /** The colour behind each cell's glyph. */
  readonly papers: Int32Array;
  /** The inside of the battle box, if one has been drawn. */
  field?: Area;
  /** The readings above the battle box. */
  gauges?: readonly Gauge[];
  /** Where the player has been drawn, for whatever must keep clear of them. */
  player?: Area;
  /** Where the first `Viewport` on it lies, which the inherited tests check. */
  viewport?: Area;

  /** A blank canvas, by default of the small screen's size. */
  constructor(
    width: number = SCREEN.width,
    height: number = SCREEN.height,
    scale: 1 | 2 = width >= LARGE_SCREEN.width && height >= LARGE_SCREEN.height ? 2 : 1,
  ) {
    this.scale = scale;
    this.width = width;
    this.height = height;
    this.glyphs = new Array(width * height);
    this.inks = new Int32Array(width * height);
    this.papers = new Int32Array(width * height);
    this.clear();
  }

  /** Blanks every cell. */
  clear(): void {
    this.glyphs.fill(" ");
    this.inks.fill(INK);
    this.papers.fill(PAPER);
    this.field =
      this.gauges =
      this.player =
      this.viewport =
        undefined;
  }

  /** Sets one cell. With no `paper`, it keeps the background that it had. */
  put(x: number, y: number, glyph: string, ink: Color, paper?: Color): void {
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height)) return;
    const { glyphs } = this;
    const cell = y * this.width + x;
    // Half of a wide glyph cannot stand alone.
    if (glyph !== "" && glyphs[cell] === "") glyphs[cell - 1] = " ";
    if (x + 1 < this.width && glyphs[cell + 1] === "") glyphs[cell + 1] = " ";
    glyphs[cell] = glyph;
    this.inks[cell] = ink;
    if (paper !== undefined) this.papers[cell] = paper;
  }

  /** Writes any text, a user's too, and returns the column after it. */
  write(x: number, y: number, text: string, ink: Color = INK, paper?: Color): number {
    const cells = cellsOf(text);
    for (let i = 0; i < cells.length; i++, x++) {
      const cut = cells[i] === "" ? x === 0 : x === this.width - 1 && cells[i + 1] === "";
      this.put(x, y, cut ? " " : cells[i], ink, paper);
    }
    return x;
  }

  /** As `write`, in the middle of a row. */
  writeCentred(y: number, text: string, ink: Color = INK, paper?: Color): void {
    this.write((this.width - textWidth(text)) >> 1, y, text, ink, paper);
  }

  /** Blanks a rectangle in the colour `paper`, or covers it with a glyph that is one cell wide. */
  fill(
    x: number,
    y: number,
    width: number,
    height: number,
    paper: Color,
    glyph = " ",
    ink: Color = INK,
  ): void {
    const { glyphs, inks, papers } = this;
    const [left, right] = [Math.max(0, x), Math.min(this.width, Math.ceil(x + width)) - 1];
    if (left > right) return;
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      // Only the two ends can cut a wide glyph.
      this.put(left, row, glyph, ink, paper);
      this.put(right, row, glyph, ink, paper);
      for (let cell = row * this.width + left + 1; cell < row * this.width + right; cell++) {
        glyphs[cell] = glyph;
        inks[cell] = ink;
        papers[cell] = paper;
      }
    }
  }

  /** Draws a border whose outer size is `width` by `height`. */
  box(x: number, y: number, width: number, height: number, ink: Color): void {
    const [right, bottom] = [x + Math.max(1, width - 1), y + height - 1];
    for (const [row, start, end] of [[y, "╭", "╮"], [bottom, "╰", "╯"]] as const) {
      this.put(x, row, start, ink);
      for (let column = x + 1; column < right; column++) this.put(column, row, "─", ink);
      this.put(right, row, end, ink);
    }
    for (let row = y + 1; row < y + height - 1; row++) {
      this.put(x, row, "│", ink);
      this.put(x + width - 1, row, "│", ink);
    }
  }

  /** Copies another canvas, with its top left corner here. */
  paste(x: number, y: number, source: Canvas): void {
    for (let row = 0, cell = 0; row < source.height; row++) {
      for (let column = 0; column < source.width; column++, cell++) {
        this.put(x + column, y + row, source.glyphs[cell], source.inks[cell], source.papers[cell]);
      }
    }
  }

  /** The glyphs alone, a line a row, without trailing spaces. */
  toString(): string {
    return Array.from(
      { length: this.height },
      (_, row) => this.glyphs.slice(row * this.width, (row + 1) * this.width).join("").trimEnd(),
    ).join("\n");
  }
}
