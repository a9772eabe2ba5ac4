import { Health, HEART, Hitbox, Laser, Position, Timer, Velocity } from "gambit-arcade/kit";
import {
  component,
  inRound,
  lookLength,
  many,
  one,
  type SceneOf,
  toTicks,
} from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

/** Points scored in this round. */
const Tally = component("Tally", { points: "int" });

export const SHOT_TRAIL_TICKS = 3;

function mostShots(rules: Rules): number {
  const ticks = toTicks(rules.width / rules.shotColumnsPerSecond) + SHOT_TRAIL_TICKS;
  return Math.ceil(ticks / toTicks(rules.reloadSeconds)) + 1;
}

export function mostProjectiles(rules: Rules): number {
  const lists = [rules.mostShips, rules.projectileColumnsPerSecond, rules.shipReloadSeconds];
  const rounds = Math.max(...lists.map(({ length }) => length));
  return Math.max(...Array.from({ length: rounds }, (_, i) => {
    const [ships, speed, reload] = lists.map((list) => inRound({ round: i + 1 }, list));
    return ships * (Math.ceil(lookLength(rules.width, rules.height) / speed / reload) + 1);
  }));
}

export const kinds = (rules: Rules) => ({
  /** Their Timers run to the next ship and the next bomb. The heart's and a ship's, to a shot. */
  hangar: one(Timer),
  bombBay: one(Timer),
  player: one(...HEART, Health, Timer, Tally),
  shots: many(mostShots(rules), Position, Velocity, Laser),
  ships: many(Math.max(...rules.mostShips), Position, Velocity, Hitbox, Timer),
  /** A bomb's Timer is its fuse. */
  bombs: many(rules.mostBombs, Position, Velocity, Hitbox, Timer),
  projectiles: many(mostProjectiles(rules), Position, Velocity, Hitbox),
});

export type Scene = SceneOf<typeof kinds>;
