import { QUADRANTS } from "../engine/ascii.ts";
import { type Area, Canvas, type Color, PAPER } from "../engine/canvas.ts";
import type { Point } from "../systems/movement.ts";
import { cssColor } from "../ui/css_color.ts";
import { drawGlyph, drawQuarters } from "./glyphs.ts";

/** A cell may stretch this far from twice as tall as wide, to fill more of its room. */
export const CELL_RATIO = { min: 1.75, max: 2.3 };
const MAX_TILES = 3000;

type Size = Pick<Area, "width" | "height">;

/** Where each of `count` cells begins, in the middle of `room`, and where the last one ends. */
function edges(count: number, cell: number, room: number): number[] {
  const start = (room - count * cell) / 2;
  return Array.from({ length: count + 1 }, (_, i) => Math.round(start + i * cell));
}

/**
 * Shows cells on a `<canvas>`, as large as they fit. Their edges fall on the device's pixels, so
 * they are sharp, and differ in size by a pixel at most.
 */
export class CellRenderer {
  readonly #element: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D;
  /** Each glyph in each ink and size. */
  readonly #tiles = new Map<string, HTMLCanvasElement>();
  /** The edges of the columns and the rows, in the device's pixels. */
  #xs = [0, 1];
  #ys = [0, 1];
  #lineWidth = 1;
  #area: Area = { left: 0, top: 0, width: 1, height: 1 };
  #shown: Canvas | undefined;

  constructor(element: HTMLCanvasElement) {
    this.#element = element;
    this.#pen = element.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    // A browser may throw away the pixels of a tab that is out of sight.
    element.addEventListener("contextrestored", () => this.#shown = undefined);
  }

  /** Where a pointer is, in cells. */
  cellAt({ clientX, clientY }: MouseEvent): Point {
    const box = this.#element.getBoundingClientRect();
    const share = (pixels: number, edges: number[]): number =>
      (pixels * devicePixelRatio - edges[0]) / (edges[edges.length - 1] - edges[0]);
    const { left, top, width, height } = this.#area;
    return {
      x: left + width * share(clientX - box.left, this.#xs),
      y: top + height * share(clientY - box.top, this.#ys),
    };
  }

  /** Where some cells are on the element, in CSS pixels. */
  placeOf({ left, top, width, height }: Area): Area {
    const x = (column: number): number => this.#xs[column - this.#area.left] / devicePixelRatio;
    const y = (row: number): number => this.#ys[row - this.#area.top] / devicePixelRatio;
    return {
      left: x(left),
      top: y(top),
      width: x(left + width) - x(left),
      height: y(top + height) - y(top),
    };
  }

  /** Draws those cells of an area that have changed, on as many pixels as the element covers. */
  draw(canvas: Canvas, area: Area, pixels: Size = this.#pixelsCovered()): void {
    if (pixels.width < area.width || pixels.height < area.height) return;
    const shown = this.#fit(area, pixels);
    const { glyphs, inks, papers } = canvas;
    const [pen, xs, ys] = [this.#pen, this.#xs, this.#ys];
    let color = -1;
    for (let row = 0, old = 0; row < area.height; row++) {
      let cell = (area.top + row) * canvas.width + area.left;
      for (let column = 0; column < area.width; column++, cell++, old++) {
        const glyph = glyphs[cell];
        const same = glyph === shown.glyphs[old] && papers[cell] === shown.papers[old] &&
          (inks[cell] === shown.inks[old] || glyph === " ");
        if (same) continue;
        shown.glyphs[old] = glyph;
        shown.inks[old] = inks[cell];
        shown.papers[old] = papers[cell];
        if (glyph === "") continue;
        const end = Math.min(area.width, column + (glyphs[cell + 1] === "" ? 2 : 1));
        const [x, y] = [xs[column], ys[row]];
        const [width, height] = [xs[end] - x, ys[row + 1] - y];
        if (papers[cell] !== color) pen.fillStyle = cssColor(color = papers[cell]);
        pen.fillRect(x, y, width, height);
        // Most of the art is quadrants, in many inks, and they cost less as rectangles than as tiles.
        const quarters = QUADRANTS.indexOf(glyph);
        if (quarters < 0) pen.drawImage(this.#tile(glyph, inks[cell], width, height), x, y);
        else if (quarters > 0) {
          pen.fillStyle = cssColor(color = inks[cell]);
          drawQuarters(pen, quarters, { left: x, top: y, width, height });
        }
      }
    }
  }

  #pixelsCovered(): Size {
    const { width, height } = this.#element.getBoundingClientRect();
    return {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
  }

  /** Starts afresh if the window, the zoom or the area has another size. Returns what is shown. */
  #fit(area: Area, { width, height }: Size): Canvas {
    const [element, shown] = [this.#element, this.#shown];
    this.#area = area;
    const fits = shown?.width === area.width && shown.height === area.height;
    if (fits && element.width === width && element.height === height) return shown;
    const across = Math.min(width / area.width, height / area.height / CELL_RATIO.min);
    const down = Math.min(height / area.height, across * CELL_RATIO.max);
    this.#xs = edges(area.width, Math.max(1, across), width);
    this.#ys = edges(area.height, Math.max(1, down), height);
    this.#lineWidth = Math.max(1, Math.round(across / 7));
    this.#tiles.clear();
    [element.width, element.height] = [width, height];
    this.#pen.fillStyle = cssColor(PAPER);
    this.#pen.fillRect(0, 0, width, height);
    return this.#shown = new Canvas(area.width, area.height);
  }

  #tile(glyph: string, ink: Color, width: number, height: number): HTMLCanvasElement {
    const name = `${ink} ${width} ${height} ${glyph}`;
    let tile = this.#tiles.get(name);
    if (tile) return tile;
    if (this.#tiles.size === MAX_TILES) this.#tiles.clear();
    tile = Object.assign(document.createElement("canvas"), { width, height });
    const pen = tile.getContext("2d") as CanvasRenderingContext2D;
    pen.fillStyle = cssColor(ink);
    pen.lineWidth = this.#lineWidth;
    drawGlyph(pen, glyph);
    this.#tiles.set(name, tile);
    return tile;
  }
}
