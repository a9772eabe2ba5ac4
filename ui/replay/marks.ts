// A bot marks the arena by what it prints, which works in every language and changes no result.
import { type Canvas, PAPER } from "../../engine/canvas.ts";
import { textWidth, truncate } from "../../engine/text.ts";
import { blend, PINK } from "../../common/palette.ts";
import { Viewport } from "../../common/viewport.ts";
import { clamp } from "../../systems/arena.ts";

const NUMBER = String.raw`[ ,]+(-?\d*\.?\d+(?:e[-+]?\d+)?)`;
const POINT = new RegExp(`^@(point|text)${NUMBER.repeat(2)}(?:[ ,]+(.*))?$`, "i");
const LINE = new RegExp(`^@line${NUMBER.repeat(4)}$`, "i");
const MAX_DOTS = 1000;
const TINT = blend(PAPER, PINK, 0.5);

/** Draws the lines `@point X Y`, `@line X Y X Y` and `@text X Y WORDS` of a tick's prints. */
export function drawMarks(canvas: Canvas, printed: string): void {
  const { field, scale } = canvas;
  if (!field) return;
  const arena = { width: field.width / scale, height: field.height / scale };
  const view = new Viewport(canvas, field.left, field.top, arena);
  const lines = printed.split("\n").map((line) => line.trim());
  for (const ends of lines.map((line) => LINE.exec(line))) {
    if (ends) drawLine(view, ends.slice(1).map(Number));
  }
  for (const line of lines) {
    const [, kind, x, y, words] = POINT.exec(line) ?? [];
    const isPoint = kind?.toLowerCase() === "point";
    if (isPoint) drawPoint(view, +x, +y);
    if (words) drawWords(view, +x, +y - Number(isPoint), words);
  }
}

function drawLine(view: Viewport, [x, y, toX, toY]: number[]): void {
  const dots = clamp(Math.max(Math.abs(toX - x), Math.abs(toY - y)) / view.step, 1, MAX_DOTS);
  for (let i = 0; i <= dots; i++) {
    drawBehind(view, x + (toX - x) * i / dots, y + (toY - y) * i / dots, "•");
  }
}

function drawPoint(view: Viewport, x: number, y: number): void {
  drawBehind(view, x, y, "●");
  view.put(x - 2, y, "▶", PINK);
  view.put(x + 2, y, "◀", PINK);
}

/** Whatever the game has drawn there stays in sight, on a tint. */
function drawBehind(view: Viewport, x: number, y: number, glyph: string): void {
  const { glyphs, inks, width } = view.canvas;
  const cell = view.row(y) * width + view.column(x);
  if (glyphs[cell] === " ") view.put(x, y, glyph, PINK);
  else if (inks[cell] !== PINK) view.put(x, y, glyphs[cell], inks[cell], TINT);
}

/** They are moved as far as it takes to keep them within the arena. */
function drawWords(view: Viewport, x: number, y: number, words: string): void {
  const { canvas, left, top, width, height } = view;
  const text = truncate(words, width);
  const length = textWidth(text);
  const column = clamp(view.column(x) - (length >> 1), left, left + width - length);
  canvas.write(column, clamp(view.row(y), top, top + height - 1), text, PINK);
}
