import type { Features } from "../../engine/game.ts";
import { toTicks } from "../../ecs/runner.ts";
import { GAME } from "../../ecs/world.ts";
import { unit } from "../../systems/crowd.ts";
import { showsSafeTiles } from "./board.ts";
import { ROUNDS, type Rules, TILE_HEIGHT } from "./rules.ts";
import { PHASES, type Scene } from "./scene.ts";

export interface Observation {
  round: number;
  health: number;
  score: number;
  phase: (typeof PHASES)[number];
  /** Until the next phase. */
  ticksLeft: number;
  /** The heart, in columns and rows. */
  x: number;
  y: number;
  /** The tile that it counts as on, counted row by row. */
  tile: number;
  /** 1 for each safe tile in the flash and the reveal. At other times all are 0. */
  safe: Uint8Array;
}

export function observer(scene: Scene): () => Observation {
  const { world, rules, board, player, safeTiles, Board, Footing, Safe } = scene;
  const seen = { safe: new Uint8Array(rules.columns * rules.rows) } as Observation;
  let lit = false;
  return () => {
    seen.round = world.Progress.round[GAME];
    seen.health = world.Health.points[player];
    seen.score = world.Progress.score[GAME];
    seen.phase = PHASES[Board.phase[board]];
    seen.ticksLeft = world.Timer.ticksLeft[board];
    seen.x = world.Position.x[player];
    seen.y = world.Position.y[player];
    seen.tile = Footing.tile[player];
    if (lit) seen.safe.fill(0);
    lit = showsSafeTiles(scene);
    if (lit) { for (const safe of safeTiles.entities) seen.safe[Safe.tile[safe]] = 1; }
    return seen;
  };
}

const SCALARS = 5 + PHASES.length;

export const features: Features<Rules, Observation> = {
  count: (rules) => SCALARS + rules.columns * rules.rows,
  write(into, at, seen, rules): void {
    into[at] = 2 * seen.x / (rules.columns * rules.tileWidth) - 1;
    into[at + 1] = 2 * seen.y / (rules.rows * TILE_HEIGHT) - 1;
    into[at + 2] = seen.health / rules.health;
    into[at + 3] = seen.round / ROUNDS;
    into[at + 4] = unit(seen.ticksLeft / toTicks(rules.moveSeconds));
    for (let i = 0; i < PHASES.length; i++) into[at + 5 + i] = Number(seen.phase === PHASES[i]);
    into.set(seen.safe, at + SCALARS);
  },
};
