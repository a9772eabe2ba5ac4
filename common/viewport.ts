import { type Canvas, type Color, INK } from "../engine/canvas.ts";
import { QUADRANTS } from "../engine/ascii.ts";
import type { Arena } from "../systems/arena.ts";
import { GHOST } from "./palette.ts";

const QUARTERS_OF = new Map(QUADRANTS.map((glyph, quarters) => [glyph, quarters]));

/** Rows of one-cell glyphs, for each size of screen. Spaces are see-through. */
export interface Sprite {
  /** For the screen of 80×23. */
  readonly small: readonly string[];
  /** For the screen of 160×46. */
  readonly large: readonly string[];
}

/** The part of a canvas that shows an arena. It takes world positions, and clips to the arena. */
export class Viewport {
  /** Its width on the canvas, in cells. */
  readonly width: number;
  /** Its height on the canvas, in cells. */
  readonly height: number;
  /** One cell of the canvas, in the world's units. */
  readonly step: number;

  /** `left` and `top` are the canvas's cell for the arena's top left corner. */
  constructor(
    readonly canvas: Canvas,
    readonly left: number,
    readonly top: number,
    readonly arena: Arena,
    readonly scale: number = canvas.scale,
  ) {
    this.width = arena.width * scale;
    this.height = arena.height * scale;
    this.step = 1 / scale;
    canvas.viewport ??= this;
  }

  /** Sets the cell that holds the point. */
  put(x: number, y: number, glyph: string, ink: Color, paper?: Color): void {
    if (this.#shows(x, y)) this.canvas.put(this.column(x), this.row(y), glyph, ink, paper);
  }

  /** Writes one-cell glyphs centred on the point. Spaces are see-through. */
  label(x: number, y: number, text: string, ink: Color, paper?: Color): void {
    const start = Math.round(x * this.scale - text.length / 2);
    for (let i = 0; i < text.length; i++) {
      if (text[i] !== " ") this.put((start + i) * this.step, y, text[i], ink, paper);
    }
  }

  /** Draws the form that suits the screen, centred on the point. */
  sprite(x: number, y: number, sprite: Sprite, ink: Color, paper?: Color): void {
    const lines = this.scale > 1 ? sprite.large : sprite.small;
    const top = Math.round(y * this.scale - lines.length / 2);
    lines.forEach((line, i) => this.label(x, (top + i) * this.step, line, ink, paper));
  }

  /** Blanks a rectangle of the arena in the colour `paper`. A ghost stays, on that floor. */
  fill(x: number, y: number, width: number, height: number, paper: Color): void {
    const columns = Math.min(width, this.arena.width - x) * this.scale;
    const rows = Math.min(height, this.arena.height - y) * this.scale;
    const { canvas } = this;
    const [left, top] = [this.column(x), this.row(y)];
    for (let row = top; row < top + rows; row++) {
      for (let column = left; column < left + columns; column++) {
        const cell = row * canvas.width + column;
        if (canvas.inks[cell] === GHOST) canvas.papers[cell] = paper;
        else canvas.put(column, row, " ", INK, paper);
      }
    }
  }

  /** Notes that the player, who is `width` columns wide, is here. Panels keep a little way off. */
  markPlayer(x: number, y: number, width: number): void {
    const [across, down] = [Math.ceil((width / 2 + 1) * this.scale), this.scale];
    const [left, top] = [this.column(x) - across, this.row(y) - down];
    this.canvas.player = { left, top, width: 2 * across + 1, height: 2 * down + 1 };
  }

  /** Writes on the middle of the border below the arena. */
  caption(text: string, ink: Color): void {
    this.canvas.writeCentred(this.top + this.height, ` ${text} `, ink);
  }

  /** Sets a cell only if it is blank, for decoration that must never hide the game. */
  putBehind(x: number, y: number, glyph: string, ink: Color, paper?: Color): void {
    if (!this.#shows(x, y)) return;
    if (this.canvas.glyphs[this.#cellAt(x, y)] === " ") this.put(x, y, glyph, ink, paper);
  }

  /** Lights the quarter of a cell that holds the point, which makes motion twice as smooth. */
  dot(x: number, y: number, ink: Color): void {
    if (!this.#shows(x, y)) return;
    const cell = this.#cellAt(x, y);
    const overGhost = this.canvas.inks[cell] === GHOST && ink !== GHOST;
    const lit = overGhost ? 0 : QUARTERS_OF.get(this.canvas.glyphs[cell]) ?? 0;
    const fine = 2 * this.scale;
    const quarter = 1 << (fine * x & 1) << 2 * (fine * y & 1);
    this.put(x, y, QUADRANTS[lit | quarter], ink);
  }

  /** Draws a picture whose every "#" is a quarter of a cell, centred on the point. */
  pixels(x: number, y: number, picture: readonly string[], ink: Color): void {
    const fine = 2 * this.scale;
    const left = Math.round(fine * x - picture[0].length / 2);
    const top = Math.round(fine * y - picture.length / 2);
    picture.forEach((line, row) => {
      for (let column = 0; column < line.length; column++) {
        if (line[column] === "#") this.dot((left + column) / fine, (top + row) / fine, ink);
      }
    });
  }

  /** Fills a rectangle centred on the point, to the nearest quarter of a cell. */
  rectangle(x: number, y: number, width: number, height: number, ink: Color): void {
    const fine = 2 * this.scale;
    const left = Math.round(fine * (x - width / 2));
    const top = Math.round(fine * (y - height / 2));
    for (let row = top; row < top + fine * height; row++) {
      for (let column = left; column < left + fine * width; column++) {
        this.dot(column / fine, row / fine, ink);
      }
    }
  }

  /** The canvas's column that holds this x. */
  column(x: number): number {
    return this.left + Math.floor(x * this.scale);
  }

  /** The canvas's row that holds this y. */
  row(y: number): number {
    return this.top + Math.floor(y * this.scale);
  }

  #shows(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.arena.width && y < this.arena.height;
  }

  #cellAt(x: number, y: number): number {
    return this.row(y) * this.canvas.width + this.column(x);
  }
}
