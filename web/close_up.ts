import { Canvas } from "../engine/canvas.ts";

const COLUMNS = 48;

/**
 * The middle of a picture, which a phone can show larger. It has no last row, whose hints are
 * buttons there. Undefined if the game has no battle box, or draws anything further out.
 */
export function closeUp(picture: Canvas): Canvas | undefined {
  const { width, height, glyphs, field } = picture;
  const margin = (width - COLUMNS) >> 1;
  const isCutOff = (glyph: string, cell: number): boolean =>
    glyph !== " " && (cell % width < margin || cell % width >= margin + COLUMNS);
  if (!field || glyphs.slice(0, -width).some(isCutOff)) return undefined;
  const middle = new Canvas(COLUMNS, height - 1);
  middle.paste(-margin, 0, picture);
  return middle;
}
