import { type Color, palette, type Point, ROWS_PER_COLUMN, type Viewport } from "gambit-arcade/kit";

/** A glow fades in this many steps, since each change of colour costs bytes. */
const SHADES = 4;

/** Mixes some colour into the floor of the cell that holds the point. */
export function tint(view: Viewport, x: number, y: number, color: Color, share: number): void {
  const { papers } = view.canvas;
  const cell = cellAt(view, x, y);
  if (cell >= 0) papers[cell] = palette.blend(papers[cell], color, share);
}

/** Sets a cell. If that was part of a picture it keeps its colour, shaded, and leaves no hole. */
export function overlay(view: Viewport, x: number, y: number, glyph: string, ink: Color): void {
  const { glyphs, inks } = view.canvas;
  const cell = cellAt(view, x, y);
  if (glyphs[cell] === "█") tint(view, x, y, inks[cell], 0.45);
  view.put(x, y, glyph, ink);
}

/** Its index on the canvas, or -1 outside the arena. */
function cellAt(view: Viewport, x: number, y: number): number {
  const inside = x >= 0 && y >= 0 && x < view.arena.width && y < view.arena.height;
  return inside ? view.row(y) * view.canvas.width + view.column(x) : -1;
}

/** A round pool of light, `columns` in radius, that is `share` of the colour at its middle. */
export function glow(
  view: Viewport,
  at: Point,
  columns: number,
  color: Color,
  share: number,
): void {
  const { step } = view;
  const rows = columns * ROWS_PER_COLUMN;
  const firstCell = (from: number): number => (Math.floor(from / step) + 0.5) * step;
  for (let y = firstCell(at.y - rows); y < at.y + rows; y += step) {
    for (let x = firstCell(at.x - columns); x < at.x + columns; x += step) {
      const across = (x - at.x) / columns;
      const down = (y - at.y) / rows;
      const light = 1 - Math.sqrt(across * across + down * down);
      const shade = Math.round(light * SHADES);
      if (shade > 0) tint(view, x, y, color, share * shade / SHADES);
    }
  }
}
