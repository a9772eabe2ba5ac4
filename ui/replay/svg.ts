import { QUADRANTS } from "../../engine/ascii.ts";
import { Canvas, type Color, PAPER } from "../../engine/canvas.ts";
import { cssColor } from "../css_color.ts";
import { LIVELY, type Playback } from "./playback.ts";

const CELL = { width: 10, height: 20 };

function rectangle(x: number, y: number, width: number, height: number, color: Color): string {
  return `<rect x="${x * CELL.width}" y="${y * CELL.height}" width="${width * CELL.width}" ` +
    `height="${height * CELL.height}" fill="${cssColor(color)}"/>`;
}

/** The frame that a playback is at. Block glyphs become shapes, which no font can leave gaps in. */
export function toSvg(playback: Playback): string {
  const canvas = new Canvas();
  playback.draw(canvas, LIVELY);
  const { width, height, glyphs, inks, papers } = canvas;
  const shapes = [rectangle(0, 0, width, height, PAPER)];
  const texts: string[] = [];
  glyphs.forEach((glyph, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (papers[cell] !== PAPER) shapes.push(rectangle(x, y, 1, 1, papers[cell]));
    const quarters = QUADRANTS.indexOf(glyph);
    for (let quarter = 0; quarter < 4 && quarters > 0; quarter++) {
      if (!(quarters >> quarter & 1)) continue;
      shapes.push(rectangle(x + quarter % 2 / 2, y + (quarter >> 1) / 2, 0.5, 0.5, inks[cell]));
    }
    if (quarters >= 0) return;
    const safe = glyph.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(
      /\p{NChar}/gu,
      "?",
    );
    const place = `x="${x * CELL.width}" y="${(y + 0.78) * CELL.height | 0}"`;
    texts.push(`<text ${place} fill="${cssColor(inks[cell])}">${safe}</text>`);
  });
  const box = `0 0 ${width * CELL.width} ${height * CELL.height}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" shape-rendering="crispEdges" ` +
    `font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.7">\n` +
    `${[...shapes, ...texts].join("\n")}\n</svg>\n`;
}
