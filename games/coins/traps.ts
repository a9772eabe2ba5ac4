import * as kit from "gambit-arcade/kit";
import { findRoom } from "./coins.ts";
import type { Rules } from "./rules.ts";
import { Asleep, type Scene } from "./scene.ts";

export const TRAP_BOX = kit.box(1, 0.5);
/** At this speed, nothing can pass through the fastest heart between two ticks. */
const MOST_COLUMNS_PER_SECOND = 40;

/** Columns a tick, for a speed that grows with the rounds. */
export function grownSpeed(
  world: { round: number },
  rules: Rules,
  columnsPerSecond: number,
): number {
  return kit.perTick(
    Math.min(MOST_COLUMNS_PER_SECOND, columnsPerSecond * kit.pressure({ world, rules })),
  );
}

export function releaseTraps(scene: Scene): void {
  const { world, rules, spawn } = scene;
  for (let i = 0; i < kit.inRound(world, rules.traps); i++) {
    spawn("traps", { Position: findRoom(scene), Hitbox: TRAP_BOX });
  }
}

/** A trap turns at random when its Timer runs out, and turns back at a wall. */
export function wander(scene: Scene): void {
  const { traps, Timer } = scene;
  for (const trap of traps.entities) {
    if (Timer.ticksLeft[trap] === 0) turnAtRandom(scene, trap);
    turnAtWalls(scene, trap);
  }
}

/** Reverses whichever part of the next step would leave the arena. */
export function turnAtWalls({ rules, Position, Velocity }: Scene, trap: number): void {
  const x = Position.x[trap] + Velocity.x[trap];
  const y = Position.y[trap] + Velocity.y[trap];
  if (x < 0 || x >= rules.width) Velocity.x[trap] *= -1;
  if (y < 0 || y >= rules.height) Velocity.y[trap] *= -1;
}

function turnAtRandom({ world, rules }: Scene, trap: number): void {
  const { Velocity, Timer, random } = world;
  const speed = kit.perTick(kit.inRound(world, rules.trapColumnsPerSecond));
  // The half-angle form of a circle gives a unit vector without a sine.
  const t = random.float(-1, 1);
  const scale = (random.chance(0.5) ? speed : -speed) / (1 + t * t);
  Velocity.x[trap] = (1 - t * t) * scale;
  Velocity.y[trap] = 2 * t * scale * kit.ROWS_PER_COLUMN;
  Timer.ticksLeft[trap] = kit.toTicks(
    random.float(rules.trapTurnSeconds[0], rules.trapTurnSeconds[1]),
  );
}

export function wakeSleepers({ world, sleepers, Timer }: Scene): void {
  for (const sleeper of sleepers.entities) {
    if (Timer.ticksLeft[sleeper] === 0) world.remove(sleeper, Asleep);
  }
}
