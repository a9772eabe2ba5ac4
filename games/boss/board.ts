import { distanceTo, type Point, screenDistance } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";
import type { Scene } from "./scene.ts";

/** The middle of every whole square of the board. */
export function squaresOf({ width, height, knightSquareRows: rows }: Rules): Point[] {
  const squares = [];
  for (let y = rows / 2; y + rows / 2 <= height; y += rows) {
    for (let x = rows; x + rows <= width; x += 2 * rows) squares.push({ x, y });
  }
  return squares;
}

export function stepFrom(rules: Rules, { x, y }: Point, files: number, ranks: number): Point {
  return { x: x + 2 * rules.knightSquareRows * files, y: y + rules.knightSquareRows * ranks };
}

/** Whether a square is on the board, with `margin` more squares on every side of it. */
export function isOnBoard(rules: Rules, { x, y }: Point, margin = 0): boolean {
  const rows = (margin + 0.5) * rules.knightSquareRows;
  return x >= 2 * rows && x <= rules.width - 2 * rows && y >= rows && y <= rules.height - rows;
}

/** How far a square is outside the middle of the board, in columns. */
export function offCentre({ width, height }: Rules, { x, y }: Point): number {
  const outside = (at: number, size: number): number =>
    Math.max(0, Math.abs(at - size / 2) - size / 4.5);
  return screenDistance(outside(x, width), outside(y, height));
}

/** Whether no piece stands on a square or is bound for it. */
export function isFree({ pieces, Move }: Scene, { x, y }: Point): boolean {
  return !pieces.entities.some((piece) => Move.x[piece] === x && Move.y[piece] === y);
}

/** The square nearest to the heart, after up to `noise` columns are added to each one's distance. */
export function nearest(
  { world, player }: Scene,
  squares: readonly Point[],
  noise: number,
): Point | undefined {
  const costs = squares.map((at) => distanceTo(world, player, at) + world.random.float(0, noise));
  return squares[costs.indexOf(Math.min(...costs))];
}
