import type { Features } from "../../engine/game.ts";
import { toTicks } from "../../ecs/runner.ts";
import { GAME } from "../../ecs/world.ts";
import * as crowd from "../../systems/crowd.ts";
import { ticksToSurvive } from "./rounds.ts";
import { ROUNDS, type Rules } from "./rules.ts";
import { longestTail, mostBeams, type Scene } from "./scene.ts";

/** Positions are in columns and rows from the top left, and speeds in those a tick. */
export interface Observation {
  round: number;
  health: number;
  score: number;
  /** The heart. */
  x: number;
  y: number;
  invincibleTicks: number;
  /** Until the round is survived. */
  ticksLeft: number;
  /** 1 to 4 in reading order during a quadrant attack, and otherwise 0. */
  safeQuadrant: number;
  /** In `ticksLeft`, a laser leaves each of these points and flies for `flightTicks`. */
  warnings: crowd.MovingCrowd<"flightTicks" | "ticksLeft">;
  /** Each left the point `age` ticks behind (x, y), and burns up to `flightTicks` from there. */
  lasers: crowd.MovingCrowd<"age" | "flightTicks">;
  /** Its head, if it is there. It wakes in `ticksLeft`, and is making for the marked cell. */
  snake: crowd.MovingCrowd<"markX" | "markY" | "ticksLeft">;
  tail: crowd.Crowd<"x" | "y" | "ticksLeft">;
}

export function observer(scene: Scene): () => Observation {
  const { world, boss, player, Boss, Aim, Target } = scene;
  const { Position, Timer, Laser: { age, flightTicks } } = world;
  const motion = crowd.motion(world);
  const mark = { markX: Target.x, markY: Target.y };
  const warnings = crowd.watchCrowd(scene.warnings, { ...Position, ...Aim, ...Timer });
  const lasers = crowd.watchCrowd(scene.lasers, { ...motion, age, flightTicks });
  const snake = crowd.watchCrowd(world.pools.snake, { ...motion, ...mark, ...Timer });
  const tail = crowd.watchCrowd(scene.tail, { ...Position, ...Timer });
  const seen = {} as Observation;
  return () => {
    seen.round = world.Progress.round[GAME];
    seen.health = world.Health.points[player];
    seen.score = world.Progress.score[GAME];
    seen.x = Position.x[player];
    seen.y = Position.y[player];
    seen.invincibleTicks = world.Health.invincibleTicks[player];
    seen.ticksLeft = ticksToSurvive(scene);
    seen.safeQuadrant = Boss.safeQuadrant[boss];
    seen.warnings = warnings();
    seen.lasers = lasers();
    seen.snake = snake();
    seen.tail = tail();
    return seen;
  };
}

const SCALARS = 10;

export const features: Features<Rules, Observation> = {
  count: (rules) =>
    SCALARS + crowd.CROWD_FEATURES * (2 * mostBeams(rules) + 1 + longestTail(rules)),
  write(into, at, seen, rules): void {
    const { warnings, lasers, snake, tail } = seen;
    at = crowd.writeHeart(into, at, seen, rules, ROUNDS);
    into[at++] = seen.health / rules.health;
    into[at++] = crowd.unit(seen.ticksLeft / toTicks(30));
    for (let quadrant = 1; quadrant <= 4; quadrant++) {
      into[at++] = Number(seen.safeQuadrant === quadrant);
    }
    at = crowd.writeCrowd(into, at, seen, rules, warnings);
    at = crowd.writeCrowd(into, at, seen, rules, lasers);
    at = crowd.writeCrowd(into, at, seen, rules, snake);
    crowd.writeCrowd(into, at, seen, rules, tail);
  },
};
