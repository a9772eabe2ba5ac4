import { GLYPH, shapeOf } from "../engine/glyph_shapes.ts";

/** The rows of a glyph's shape that capitals reach, in pairs. */
const ROWS = [2, 4, 6, 8];

/** The same, one by one. */
const TALL_ROWS = [3, 4, 5, 6, 7, 8, 9];

/** ASCII text as four lines of block letters, or as seven of whole blocks, which suit ASCII too. */
export function headline(text: string, tall = false): string[] {
  const shapes = [...text.toUpperCase()].map(shapeOf);
  const columns = Array.from({ length: GLYPH.width }, (_, x) => x);
  if (tall) {
    return TALL_ROWS.map((y) =>
      shapes.flatMap((inked) => columns.map((x) => inked(x, y) ? "██" : "  ")).join("")
    );
  }
  return ROWS.map((y) =>
    shapes.flatMap((inked) => columns.map((x) => " ▀▄█"[+inked(x, y) + 2 * +inked(x, y + 1)])).join(
      "",
    )
  );
}
