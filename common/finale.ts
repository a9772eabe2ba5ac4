/**
 * Effects for the ending of a game. Each is a function of a share of time, from 0 to 1.
 *
 * @module
 */
import { mix } from "../ecs/hash.ts";
import { Canvas, type Color, PAPER, ROWS_PER_COLUMN } from "../engine/canvas.ts";
import { GLYPH, shapeOf } from "../engine/glyph_shapes.ts";
import type { Frame } from "../engine/presentation.ts";
import { clamp } from "../systems/arena.ts";
import { type Point, screenDistance } from "../systems/movement.ts";
import { blend, ORANGE, WHITE, YELLOW } from "./palette.ts";
import { Viewport } from "./viewport.ts";

/** One cell of a drawing, and its place in the arena. */
export interface Piece extends Point {
  /** What the cell shows. */
  readonly glyph: string;
  /** Its colour. */
  readonly ink: Color;
}

const FIREWORKS = 9;
/** The rows of a glyph's shape that capitals fill. */
const CAPITALS = { top: 3, height: 7 };

/** How far `share` has got through the part of the ending that lies between `from` and `to`. */
export function during(share: number, from: number, to: number): number {
  return clamp((share - from) / (to - from), 0, 1);
}

/** A random-looking number from 0 up to 1, which is always the same for the same two arguments. */
export function noise(a: number, b: number): number {
  return (mix(mix(a + 1) + 7919 * b) >>> 16) / 0x10000;
}

/** What `draw` would put in the arena, cell by cell. Nothing is drawn on `view`. */
export function piecesOf(
  { arena, width, height, step, canvas }: Viewport,
  draw: (view: Viewport) => void,
): Piece[] {
  const sheet = new Canvas(width, height, canvas.scale);
  draw(new Viewport(sheet, 0, 0, arena));
  return sheet.glyphs.flatMap((glyph, cell) => {
    if (glyph === " ") return [];
    const [x, y] = [cell % width + 0.5, Math.floor(cell / width) + 0.5];
    return { x: x * step, y: y * step, glyph, ink: sheet.inks[cell] };
  });
}

/** The pieces fly away from a point in chunks, for about `reach` columns, and burn out. */
export function shatter(
  view: Viewport,
  pieces: readonly Piece[],
  from: Point,
  reach: number,
  share: number,
): void {
  const flown = reach * share;
  pieces.forEach(({ x, y, glyph, ink }, i) => {
    const [column, row] = [Math.round((x - from.x) / 2.5), Math.round((y - from.y) / 1.5)];
    const across = column / 2 + noise(column, row) - 0.5;
    const down = (row / 2 + noise(row, column + 99) - 0.5) * ROWS_PER_COLUMN;
    const age = share / (0.6 + 0.4 * noise(i, 0));
    if (age >= 1) return;
    const ember = blend(ink, ORANGE, Math.min(1, Math.floor(6 * age) / 4));
    const shown = age < 0.7 ? glyph : age < 0.85 ? "*" : "·";
    view.put(x + flown * across, y + flown * down, shown, ember);
  });
}

/** A ring spreads from a point over the whole arena, and each piece that it passes sparkles away. */
export function cancel(view: Viewport, pieces: readonly Piece[], from: Point, share: number): void {
  const { width, height } = view.arena;
  const radius = share * 1.4 * screenDistance(width, height);
  const behind = (x: number, y: number): number => radius - screenDistance(x - from.x, y - from.y);
  for (const { x, y, glyph, ink } of pieces) {
    const past = behind(x, y);
    if (past <= 0) view.put(x, y, glyph, ink);
    else if (past < 24) view.put(x, y - past / 16, "*+·"[past >> 3], past < 8 ? WHITE : YELLOW);
  }
  for (let y = view.step / 2; y < height; y += view.step) {
    for (let x = view.step / 2; x < width; x += view.step) {
      const past = behind(x, y);
      if (past > 0 && past < 3 * view.step) view.putBehind(x, y, "░", WHITE);
    }
  }
}

/** Rockets burst one after another, behind all else. A calm frame has none. */
export function drawFireworks(
  view: Viewport,
  { calm }: Frame,
  inks: readonly Color[],
  share: number,
): void {
  const { width, height } = view.arena;
  for (let rocket = 0; rocket < FIREWORKS && !calm; rocket++) {
    const start = 0.65 * rocket / (FIREWORKS - 1);
    const life = during(share, start, start + 0.35);
    if (life === 0 || life === 1) continue;
    const x = width * (0.1 + 0.8 * (rocket * 0.382 % 1));
    const y = height * (0.3 + 0.45 * noise(rocket, 1));
    const ink = blend(inks[rocket % inks.length], PAPER, life < 0.7 ? 0 : 0.4);
    for (let spark = 0; spark < 26 * view.scale; spark++) {
      const [across, down] = [noise(rocket, spark) - 0.5, noise(spark, rocket + 50) - 0.5];
      const far = (spark % 3 ? 9 : 5) * life * (2 - life) /
        Math.sqrt(across * across + down * down);
      const glyph = life < 0.45 ? "*" : life < 0.75 ? "+" : "·";
      view.putBehind(x + far * across, y + far * down * ROWS_PER_COLUMN + life * life, glyph, ink);
    }
  }
}

/**
 * A word in block letters, whose middle is on the row `y`. They drop in one by one, and take turns
 * at the inks. At a share of 1 it has gone, to make room for the tally.
 */
export function drawWord(
  view: Viewport,
  { ascii }: Frame,
  word: string,
  y: number,
  inks: readonly Color[],
  share: number,
): void {
  if (share === 0 || share === 1) return;
  const { width } = view.arena;
  // ASCII has no half blocks, which the small screen would need.
  const isPlain = (ascii && view.scale === 1) || word.length * GLYPH.width > width;
  const advance = isPlain ? 2 : GLYPH.width;
  const left = width - word.length * advance + 1 >> 1;
  if (isPlain) drawPlate(view, left, y, word.length * advance - 1, inks[0]);
  [...word].forEach((letter, i) => {
    const start = 0.25 * i / word.length;
    const fall = during(share, start, start + 0.12);
    const [x, middle] = [left + i * advance, y - (y + 4) * (1 - fall * fall)];
    if (isPlain) view.put(x, middle, letter, inks[i % inks.length]);
    else drawLetter(view, letter, x, middle, inks[i % inks.length], ascii);
  });
}

function drawPlate(view: Viewport, x: number, y: number, width: number, ink: Color): void {
  const box = [view.column(x) - 4, view.row(y) - 2, width * view.scale + 8, 5] as const;
  view.canvas.fill(...box, PAPER);
  view.canvas.box(...box, ink);
}

/** In ASCII its gaps are blanked, since a spark in one would look like part of it. */
function drawLetter(
  view: Viewport,
  letter: string,
  left: number,
  middle: number,
  ink: Color,
  ascii: boolean,
): void {
  const inked = shapeOf(letter);
  for (let row = 0; row < CAPITALS.height; row++) {
    const y = Math.round(2 * middle - CAPITALS.height / 2 + row) / 2;
    for (let column = 0; column < GLYPH.width; column++) {
      const x = left + column + 0.5;
      if (inked(column, CAPITALS.top + row)) view.rectangle(x, y + 0.25, 1, 0.5, ink);
      else if (ascii) { for (const half of [0.5, 0]) view.put(x - half, y, " ", ink); }
    }
  }
}
