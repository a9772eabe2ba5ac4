// A bot marks the arena by what it prints, which works in every language and changes no result.
import { type Canvas, PAPER } from "../../engine/canvas.ts";
import { textWidth, truncate } from "../../engine/text.ts";
import { blend, PINK } from "../../common/palette.ts";
import { Viewport } from "../../common/viewport.ts";
import { clamp } from "../../systems/arena.ts";
import type { Point } from "../../systems/movement.ts";

const NUMBER = String.raw`[ ,]+(-?\d{1,21}(?:\.\d*)?(?:e-\d+|e\+?0?\d)?)`;
const POINT = new RegExp(`^@(point|text)${NUMBER.repeat(2)}(?:[ ,]+(.*))?$`, "i");
const LINE = new RegExp(`^@line${NUMBER.repeat(4)}$`, "i");
const MAX_DOTS = 1000;
const TINT = blend(PAPER, PINK, 0.5);

/** Its places are in columns and rows of the arena. */
export type Mark =
  & Point
  & ({ kind: "point" } | { kind: "line"; toX: number; toY: number } | {
    kind: "text";
    words: string;
  });

/** The lines `@point X Y`, `@line X Y X Y` and `@text X Y WORDS` of a tick's prints. */
export function marksIn(printed: string): Mark[] {
  return printed.split("\n").flatMap((line) => readMarks(line.trim()));
}

/** A point may be followed by words, which stand above it. */
function readMarks(line: string): Mark[] {
  const ends = LINE.exec(line)?.slice(1).map(Number);
  if (ends) return [{ kind: "line", x: ends[0], y: ends[1], toX: ends[2], toY: ends[3] }];
  const [, kind, x, y, words] = POINT.exec(line) ?? [];
  const isPoint = kind?.toLowerCase() === "point";
  const marks: Mark[] = isPoint ? [{ kind: "point", x: +x, y: +y }] : [];
  if (words) marks.push({ kind: "text", x: +x, y: +y - Number(isPoint), words });
  return marks;
}

export function drawMarks(canvas: Canvas, marks: readonly Mark[]): void {
  const { field, scale } = canvas;
  if (!field) return;
  const arena = { width: field.width / scale, height: field.height / scale };
  const view = new Viewport(canvas, field.left, field.top, arena);
  for (const mark of marks) {
    if (mark.kind === "point") drawPoint(view, mark.x, mark.y);
    else if (mark.kind === "text") drawWords(view, mark.x, mark.y, mark.words);
    else drawLine(view, mark.x, mark.y, mark.toX, mark.toY);
  }
}

function drawLine(view: Viewport, x: number, y: number, toX: number, toY: number): void {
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
