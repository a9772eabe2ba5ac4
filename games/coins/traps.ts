import * as kit from "gambit-arcade/kit";
import { findRoom } from "./coins.ts";
import type { Rules } from "./rules.ts";
import { Asleep, type Scene } from "./scene.ts";

export const TRAP_BOX = kit.box(1, 0.5);
/** At this speed, nothing can pass through the fastest heart between two ticks. */
const MAX_COLUMNS_PER_SECOND = 40;

/** Columns a tick, for a speed that grows with the rounds. */
export function grownSpeed(
  world: { round: number },
  rules: Rules,
  columnsPerSecond: number,
): number {
  return kit.perTick(
    Math.min(MAX_COLUMNS_PER_SECOND, columnsPerSecond * kit.pressure({ world, rules })),
  );
}

export function releaseTraps(scene: Scene): void {
  const { world, rules, spawn } = scene;
  for (let i = 0; i < kit.inRound(world, rules.traps); i++) {
    spawn("traps", { Position: findRoom(scene), Hitbox: TRAP_BOX });
  }
}

export function wander(scene: Scene): void {
  const { traps, Timer: { ticksLeft } } = scene;
  for (const trap of traps) if (ticksLeft[trap] === 0) turnAtRandom(scene, trap);
}

/** Reverses whichever part of a trap's next step would leave the arena. */
export function turnAtWalls(
  { rules: { width, height }, rebounders, Position, Velocity }: Scene,
): void {
  const { x, y } = Position;
  const { x: vx, y: vy } = Velocity;
  for (const trap of rebounders) {
    const column = x[trap] + vx[trap];
    const row = y[trap] + vy[trap];
    if (column < 0 || column >= width) vx[trap] *= -1;
    if (row < 0 || row >= height) vy[trap] *= -1;
  }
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
  for (const sleeper of sleepers) {
    if (Timer.ticksLeft[sleeper] === 0) world.remove(sleeper, Asleep);
  }
}
