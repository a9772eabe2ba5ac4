import * as kit from "gambit-arcade/kit";
import { findRoom } from "./coins.ts";
import type { Scene } from "./scene.ts";

export function releaseTraps(scene: Scene): void {
  const { world, rules, spawn } = scene;
  for (let i = 0; i < kit.inRound(world, rules.traps); i++) {
    spawn("traps", { Position: findRoom(scene), Hitbox: kit.box(1, 0.5) });
  }
}

/** A trap turns at random when its Timer runs out, and turns back at a wall. */
export function wander(scene: Scene): void {
  const { rules, traps, Position, Velocity, Timer } = scene;
  for (const trap of traps.entities) {
    if (Timer.ticksLeft[trap] === 0) turnAtRandom(scene, trap);
    const x = Position.x[trap] + Velocity.x[trap];
    const y = Position.y[trap] + Velocity.y[trap];
    if (x < 0 || x >= rules.width) Velocity.x[trap] *= -1;
    if (y < 0 || y >= rules.height) Velocity.y[trap] *= -1;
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

export function springTraps(scene: Scene): void {
  const { world, rules, clock, unshielded, traps, Purse, Timer: { ticksLeft } } = scene;
  for (const heart of unshielded.entities) {
    if (!kit.firstOverlap(world, heart, traps)) continue;
    const { invincibleSeconds } = rules;
    if (!kit.takeHit(world, heart, { cause: "sprang a trap", invincibleSeconds })) continue;
    Purse.coins[heart] = Math.max(0, Purse.coins[heart] - rules.trapCoins);
    ticksLeft[clock] = Math.max(0, ticksLeft[clock] - kit.toTicks(rules.trapSeconds));
  }
}
