import { type Color, palette, type Point, ROWS_PER_COLUMN, type Viewport } from "gambit-arcade/kit";

/** A glow fades in this many steps, since each change of colour costs bytes. */
const SHADES = 4;

/** Mixes some colour into the floor of the cell that holds the point. */
export function tint(view: Viewport, x: number, y: number, color: Color, share: number): void {
  const { canvas, arena } = view;
  if (x < 0 || y < 0 || x >= arena.width || y >= arena.height) return;
  const cell = view.row(y) * canvas.width + view.column(x);
  canvas.papers[cell] = palette.blend(canvas.papers[cell], color, share);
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
      const light = 1 - Math.sqrt(((x - at.x) / columns) ** 2 + ((y - at.y) / rows) ** 2);
      const shade = Math.round(light * SHADES);
      if (shade > 0) tint(view, x, y, color, share * shade / SHADES);
    }
  }
}
