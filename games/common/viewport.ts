import type { Canvas, Color } from "../../engine/canvas.ts";
import type { Arena } from "../../systems/arena.ts";

/** Indexed by the quarters filled: 1 top left, 2 top right, 4 bottom left, 8 bottom right. */
export const QUADRANTS: readonly string[] = [..." ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"];
const QUARTERS_OF = new Map(QUADRANTS.map((glyph, quarters) => [glyph, quarters]));

/** The part of a canvas that shows an arena. It takes world positions, and clips to the arena. */
export class Viewport {
  constructor(
    readonly canvas: Canvas,
    readonly left: number,
    readonly top: number,
    readonly arena: Arena,
  ) {}

  /** Sets the cell that holds the point. */
  put(x: number, y: number, glyph: string, ink: Color, paper?: Color): void {
    if (!this.#shows(x, y)) return;
    this.canvas.put(this.left + Math.floor(x), this.top + Math.floor(y), glyph, ink, paper);
  }

  /** Writes one-cell glyphs centred on the point. Spaces are see-through. */
  label(x: number, y: number, text: string, ink: Color): void {
    const start = Math.round(x - text.length / 2);
    for (let i = 0; i < text.length; i++) {
      if (text[i] !== " ") this.put(start + i, y, text[i], ink);
    }
  }

  /** Blanks whole cells in the colour `paper`. */
  fill(x: number, y: number, width: number, height: number, paper: Color): void {
    const columns = Math.min(width, this.arena.width - x);
    const rows = Math.min(height, this.arena.height - y);
    this.canvas.fill(this.left + x, this.top + y, columns, rows, paper);
  }

  /** Writes on the middle of the border below the arena. */
  caption(text: string, ink: Color): void {
    this.canvas.writeCentred(this.top + this.arena.height, ` ${text} `, ink);
  }

  /** Sets a cell only if it is blank, for decoration that must never hide the game. */
  putBehind(x: number, y: number, glyph: string, ink: Color): void {
    if (this.#shows(x, y) && this.#glyphAt(x, y) === " ") this.put(x, y, glyph, ink);
  }

  /** Lights the quarter of a cell that holds the point, which makes motion twice as smooth. */
  dot(x: number, y: number, ink: Color): void {
    if (!this.#shows(x, y)) return;
    const lit = QUARTERS_OF.get(this.#glyphAt(x, y)) ?? 0;
    const quarter = 1 << (2 * x & 1) << 2 * (2 * y & 1);
    this.put(x, y, QUADRANTS[lit | quarter], ink);
  }

  /** Fills a rectangle centred on the point, to the nearest quarter of a cell. */
  rectangle(x: number, y: number, width: number, height: number, ink: Color): void {
    const left = Math.round(2 * x - width);
    const top = Math.round(2 * y - height);
    for (let row = top; row < top + 2 * height; row++) {
      for (let column = left; column < left + 2 * width; column++) {
        this.dot(column / 2, row / 2, ink);
      }
    }
  }

  #shows(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.arena.width && y < this.arena.height;
  }

  #glyphAt(x: number, y: number): string {
    const { glyphs, width } = this.canvas;
    return glyphs[(this.top + Math.floor(y)) * width + this.left + Math.floor(x)];
  }
}
