// The board as a maze, for the dealer and for the bots. A map has a 1 for each tile to keep off.
import { squareCount, squaresWhere } from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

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

/** Sets each tile's `distances` to the shortest walk from it to `goal`, and counts those reached. */
export function measureWalks(
  rules: Rules,
  map: Uint8Array,
  goal: number,
  distances: Uint8Array,
): number {
  const { columns } = rules;
  const tiles = squareCount(rules);
  const reached = [goal];

  function reach(tile: number, distance: number): void {
    if (map[tile] || distances[tile] !== UNREACHABLE) return;
    distances[tile] = distance;
    reached.push(tile);
  }

  distances.fill(UNREACHABLE)[goal] = 0;
  for (const tile of reached) {
    const column = tile % columns;
    const further = distances[tile] + 1;
    if (column > 0) reach(tile - 1, further);
    if (column < columns - 1) reach(tile + 1, further);
    if (tile >= columns) reach(tile - columns, further);
    if (tile + columns < tiles) reach(tile + columns, further);
  }
  return reached.length;
}

/** Whether every free tile can be reached from every other. */
export function isOnePiece(rules: Rules, map: Uint8Array): boolean {
  const free = squaresWhere(rules, (tile) => !map[tile]);
  return measureWalks(rules, map, free[0], new Uint8Array(map.length)) === free.length;
}
