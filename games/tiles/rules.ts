import { added, type Arena, decimal, flag, integer, perRound, span } from "gambit-arcade/kit";
import { growthRule, heartSpeedRule, roundRules, type RulesOf } from "gambit-arcade/kit";

export const ruleBook = {
  columns: integer(10, 4, 13, "Tiles across the board"),
  rows: integer(8, 4, 9, "Tiles down the board"),
  tileWidth: integer(6, 4, 6, "Columns in a tile, which is two rows high"),
  ...roundRules(5),
  safeTiles: perRound(integer, [5, 5, 3, 1, 1], 1, 16, "Safe tiles"),
  countdownSeconds: decimal(3, 0.1, 10, "The wait before the flash"),
  flashSeconds: perRound(decimal, [0.5, 0.3, 0.3, 0.3, 0.1], 0.02, 5, "How long the flash lasts"),
  moveSeconds: decimal(5, 0.5, 30, "The time to reach a safe tile"),
  revealSeconds: decimal(2, 0.1, 10, "How long the unsafe tiles stay electrified"),
  health: integer(10, 1, 99, "Health for the whole stage"),
  missDamage: integer(5, 1, 99, "Health that a miss takes"),
  heartColumnsPerSecond: heartSpeedRule(22),
  landingPoints: integer(100, 0, 1000, "Points for a safe landing, times the round"),
  secondPoints: integer(30, 0, 1000, "Points for each second spent waiting on the safe tile"),
  mustPassLast: added(flag(false, "A missed last round is dealt again")),
  inOrder: added(flag(false, "The safe tiles are a path, to be walked in order")),
  stride: added(span(integer, [2, 4], 1, 8, "Tiles from one step of a path to the next")),
  tileSeconds: added(
    decimal(0, 0, 2, "More time to move, for each tile of a path's shortest walk"),
  ),
  stepPoints: added(integer(0, 0, 1000, "Points for a step of a path, times its number")),
  liveTiles: added(perRound(integer, [0], 0, 30, "Tiles that are plainly live")),
  decoys: added(perRound(integer, [0], 0, 8, "Live tiles that show only in the flash")),
  sparksPerSecond: added(perRound(decimal, [0], 0, 2, "Sparks sent along a row or column")),
  sparkColumnsPerSecond: added(decimal(24, 10, 40, "A spark's speed")),
  shockDamage: added(integer(1, 1, 99, "Health that a live tile, a decoy or a spark takes")),
  shockSeconds: added(decimal(0, 0, 10, "Time to move that such a shock takes")),
  growth: growthRule("The pace of the clock and the number of sparks grow"),
};

export type Rules = RulesOf<typeof ruleBook>;

export const TILE_HEIGHT = 2;

/** Whether some round has any of a thing. */
export function ever(byRound: readonly number[]): boolean {
  return byRound.some((count) => count > 0);
}

export function arenaOf({ columns, rows, tileWidth }: Rules): Arena {
  return { width: columns * tileWidth, height: rows * TILE_HEIGHT };
}

/** The tile that holds a point, counted row by row. A grid line belongs to the later tile. */
export function tileAt({ columns, tileWidth }: Rules, x: number, y: number): number {
  return Math.floor(y / TILE_HEIGHT) * columns + Math.floor(x / tileWidth);
}

export function tileX({ columns, tileWidth }: Rules, tile: number): number {
  return (tile % columns + 0.5) * tileWidth;
}

export function tileY({ columns }: Rules, tile: number): number {
  return (Math.floor(tile / columns) + 0.5) * TILE_HEIGHT;
}
