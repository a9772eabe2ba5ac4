// What announces a round. Neither part hides anything in the arena.
import { type Canvas, type Color, PAPER } from "../../engine/canvas.ts";
import type { GameInfo } from "../../engine/presentation.ts";
import { textWidth, truncate } from "../../engine/text.ts";
import { headline } from "../../common/headline.ts";
import { WHITE } from "../../common/palette.ts";
import type { Picture } from "../picture.ts";
import { fieldOf, findClearing, isBare } from "./clearing.ts";

export function roundBanner({ rounds }: GameInfo, round: number): string {
  return [`Round ${round}`, ...rounds.slice(round - 1, round)].join(" - ");
}

/** Takes the place of the arena's top border. If it is wider, it goes above the status line, or on it. */
export function drawBanner({ text: canvas, outline }: Picture, words: string, color: Color): void {
  outline.caption = [[words, color]];
  const { left, top, width } = fieldOf(canvas);
  const text = truncate(words, canvas.width - 4);
  const fits = textWidth(text) + 4 <= width;
  const y = fits ? top - 1 : Math.max(0, top - 3);
  if (fits) canvas.write(left, y, "═".repeat(width), color);
  else canvas.fill(0, y, canvas.width, 1, PAPER);
  canvas.writeCentred(y, `  ${text}  `, PAPER, color);
}

/** A large digit, wherever there is room for it. Where there is none, it stands behind the game. */
export function drawCount(canvas: Canvas, count: number, ascii: boolean): void {
  const lines = headline(String(count), canvas.scale > 1 || ascii);
  const { left, top } = findClearing(canvas, lines[0].length + 5, lines.length + 2);
  lines.forEach((line, row) => {
    [...line].forEach((glyph, column) => {
      const [x, y] = [left + 3 + column, top + 1 + row];
      if (isBare(canvas, x, y)) canvas.put(x, y, glyph, WHITE);
    });
  });
}
