import { Position, type Store, Timer } from "../../ecs/components.ts";
import type { EventLog } from "../../ecs/events.ts";
import { kind, type Pool } from "../../ecs/pool.ts";
import type { BaseScene } from "../../engine/simulation.ts";
import { World } from "../../ecs/world.ts";
import type { Arena } from "../../systems/arena.ts";
import { HEART } from "../../systems/heart.ts";
import { arenaOf, type Rules } from "./rules.ts";

export const PHASES = ["countdown", "flash", "move", "reveal"] as const;
export const COUNTDOWN = 0;
export const FLASH = 1;
export const MOVE = 2;
export const REVEAL = 3;

const Board = { phase: "int" } as const;
/** The tile that the heart counts as on, and for how long it has been there while free to move. */
const Footing = { tile: "int", ticks: "int" } as const;
const Safe = { tile: "int" } as const;

export interface Scene extends BaseScene {
  readonly world: World<"board" | "heart" | "safeTiles">;
  readonly rules: Rules;
  readonly arena: Arena;
  /** Its Timer counts down the phase. */
  readonly board: number;
  /** They exist from the flash to the end of the reveal. */
  readonly safeTiles: Pool;
  readonly Board: Store<typeof Board>;
  readonly Footing: Store<typeof Footing>;
  readonly Safe: Store<typeof Safe>;
}

export function createScene(rules: Rules, events?: EventLog): Scene {
  const world = new World({
    board: kind(1, Board, Timer),
    heart: kind(1, ...HEART, Footing),
    safeTiles: kind(Math.max(...rules.safeTiles), Position, Safe),
  }, events);
  const { board, heart, safeTiles } = world.pools;
  return {
    world,
    rules,
    arena: arenaOf(rules),
    board: board.first,
    player: heart.first,
    safeTiles,
    Board: world.store(Board),
    Footing: world.store(Footing),
    Safe: world.store(Safe),
  };
}
