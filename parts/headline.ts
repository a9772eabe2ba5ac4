import { GLYPH, shapeOf } from "../engine/glyph_shapes.ts";

/** The rows of a glyph's shape that capitals reach, in pairs. */
const ROWS = [2, 4, 6, 8];

/** ASCII text as four lines of block letters, for the large screen. */
export function headline(text: string): string[] {
  const shapes = [...text.toUpperCase()].map(shapeOf);
  return ROWS.map((y) =>
    shapes.flatMap((inked) =>
      Array.from({ length: GLYPH.width }, (_, x) => " ▀▄█"[+inked(x, y) + 2 * +inked(x, y + 1)])
    ).join("")
  );
}
