// The board as a maze, for the dealer and for the bots. A map has a 1 for each tile to keep off.
import { type Rules, tileCount } from "./rules.ts";

export const OFF_BOARD = -1;
export const UNREACHABLE = 255;

export const WAYS = [{ dx: -1, dy: 0 }, { dx: 1, dy: 0 }, { dx: 0, dy: -1 }, { dx: 0, dy: 1 }];

export function beside({ columns, rows }: Rules, tile: number, dx: number, dy: number): number {
  const column = tile % columns + dx;
  const row = Math.floor(tile / columns) + dy;
  return column < 0 || column >= columns || row < 0 || row >= rows
    ? OFF_BOARD
    : row * columns + column;
}

/** The walk between two tiles of an empty board. */
export function tilesApart({ columns }: Rules, a: number, b: number): number {
  return Math.abs(a % columns - b % columns) +
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
}

export function tilesWhere(rules: Rules, holds: (tile: number) => boolean): number[] {
  const tiles = [];
  for (let tile = 0; tile < tileCount(rules); tile++) if (holds(tile)) tiles.push(tile);
  return tiles;
}

/** Sets each tile's `distances` to the shortest walk from it to `goal`, and counts those reached. */
export function measureWalks(
  rules: Rules,
  map: Uint8Array,
  goal: number,
  distances: Uint8Array,
): number {
  distances.fill(UNREACHABLE)[goal] = 0;
  const reached = [goal];
  for (const tile of reached) {
    for (const { dx, dy } of WAYS) {
      const next = beside(rules, tile, dx, dy);
      if (next === OFF_BOARD || map[next] || distances[next] !== UNREACHABLE) continue;
      distances[next] = distances[tile] + 1;
      reached.push(next);
    }
  }
  return reached.length;
}

/** Whether every free tile can be reached from every other. */
export function isOnePiece(rules: Rules, map: Uint8Array): boolean {
  const free = tilesWhere(rules, (tile) => !map[tile]);
  return measureWalks(rules, map, free[0], new Uint8Array(map.length)) === free.length;
}
