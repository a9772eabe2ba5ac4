import { Canvas, type Color, LARGE_SCREEN, PAPER, SCREEN } from "../engine/canvas.ts";
import { cssColor } from "../ui/css_color.ts";
import { drawGlyph } from "./glyphs.ts";

/** The large picture is used where each of its cells gets this many CSS pixels. */
const LEGIBLE_CELL = { width: 6.5, height: 13 };
/** A cell may stretch this far from twice as tall as wide, to fill more of the window. */
const CELL_RATIO = { min: 1.8, max: 2.2 };
const MAX_TILES = 3000;

/** Shows a canvas of cells on a `<canvas>`. Every cell is a whole number of the device's pixels. */
export class CellRenderer {
  readonly #element: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D;
  /** Each glyph in each ink, at the present size. */
  readonly #tiles = new Map<string, HTMLCanvasElement>();
  /** In the device's pixels. */
  #grid = { left: 0, top: 0, width: 1, height: 1 };
  #shown: Canvas | undefined;

  constructor(element: HTMLCanvasElement) {
    this.#element = element;
    this.#pen = element.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    // A browser may throw away the pixels of a tab that is out of sight.
    element.addEventListener("contextrestored", () => this.#shown = undefined);
  }

  /** The largest screen that can be read here. */
  get screen(): { width: number; height: number } {
    const { width, height } = this.#element.getBoundingClientRect();
    const legible = width >= LARGE_SCREEN.width * LEGIBLE_CELL.width &&
      height >= LARGE_SCREEN.height * LEGIBLE_CELL.height;
    return legible ? LARGE_SCREEN : SCREEN;
  }

  /** Where a pointer is, in cells. */
  cellAt({ offsetX, offsetY }: MouseEvent): [x: number, y: number] {
    const { left, top, width, height } = this.#grid;
    return [
      (offsetX * devicePixelRatio - left) / width,
      (offsetY * devicePixelRatio - top) / height,
    ];
  }

  /** Where a cell is, in CSS pixels. */
  placeOf(x: number, y: number): { x: number; y: number } {
    const { left, top, width, height } = this.#grid;
    return { x: (left + x * width) / devicePixelRatio, y: (top + y * height) / devicePixelRatio };
  }

  /** Draws only the cells that have changed. */
  draw(canvas: Canvas): void {
    const shown = this.#fit(canvas);
    const { glyphs, inks, papers } = canvas;
    const { left, top, width, height } = this.#grid;
    const pen = this.#pen;
    let paper = -1;
    const changed = (cell: number): boolean =>
      glyphs[cell] !== shown.glyphs[cell] || papers[cell] !== shown.papers[cell] ||
      (inks[cell] !== shown.inks[cell] && glyphs[cell] !== " ");
    for (let cell = 0; cell < glyphs.length; cell++) {
      const glyph = glyphs[cell];
      const span = glyphs[cell + 1] === "" ? 2 : 1;
      if (glyph === "" || !changed(cell)) continue;
      const x = left + cell % canvas.width * width;
      const y = top + Math.floor(cell / canvas.width) * height;
      if (papers[cell] !== paper) pen.fillStyle = cssColor(paper = papers[cell]);
      pen.fillRect(x, y, span * width, height);
      if (glyph !== " ") pen.drawImage(this.#tile(glyph, inks[cell], span), x, y);
    }
    glyphs.forEach((glyph, cell) => shown.glyphs[cell] = glyph);
    shown.inks.set(inks);
    shown.papers.set(papers);
  }

  /** Starts afresh if the window, the zoom or the canvas has another size. Returns what is shown. */
  #fit(canvas: Canvas): Canvas {
    const element = this.#element;
    const box = element.getBoundingClientRect();
    const [across, down] = [box.width, box.height].map((size) =>
      Math.round(size * devicePixelRatio)
    );
    if (
      this.#shown?.width === canvas.width && element.width === across && element.height === down
    ) {
      return this.#shown;
    }
    const room = { width: across / canvas.width, height: down / canvas.height };
    const width = Math.floor(Math.min(room.width, room.height / CELL_RATIO.min)) || 1;
    const height = Math.floor(Math.min(room.height, width * CELL_RATIO.max)) || 1;
    const [left, top] = [
      (across - width * canvas.width) >> 1,
      (down - height * canvas.height) >> 1,
    ];
    this.#grid = { left, top, width, height };
    this.#tiles.clear();
    [element.width, element.height] = [across, down];
    this.#pen.fillStyle = cssColor(PAPER);
    this.#pen.fillRect(0, 0, across, down);
    return this.#shown = new Canvas(canvas.width, canvas.height);
  }

  #tile(glyph: string, ink: Color, span: number): HTMLCanvasElement {
    const name = `${ink} ${glyph}`;
    let tile = this.#tiles.get(name);
    if (tile) return tile;
    if (this.#tiles.size === MAX_TILES) this.#tiles.clear();
    tile = document.createElement("canvas");
    [tile.width, tile.height] = [span * this.#grid.width, this.#grid.height];
    const pen = tile.getContext("2d") as CanvasRenderingContext2D;
    pen.fillStyle = cssColor(ink);
    drawGlyph(pen, glyph);
    this.#tiles.set(name, tile);
    return tile;
  }
}
