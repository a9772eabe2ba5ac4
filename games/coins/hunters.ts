import * as kit from "gambit-arcade/kit";
import { earn } from "./chain.ts";
import { randomCell } from "./coins.ts";
import type { Scene } from "./scene.ts";
import { grownSpeed, TRAP_BOX } from "./traps.ts";

/** The share of its course that a hunter can correct in a tick: it overshoots a sidestep. */
export const GRIP = 0.04;
export const MAX_LEAD_TICKS = 30;
/** The shield reaches as far as it is drawn, which is further than the heart. */
const SMASH_COLUMNS = 3;

export function layHunter(scene: Scene): void {
  const { world, rules, hunters } = scene;
  if (hunters.size >= kit.inRound(world, rules.hunters)) return;
  if (world.roundTicks % kit.toTicks(rules.hunterEverySeconds) === 0) spawnHunter(scene);
}

function spawnHunter(scene: Scene): void {
  const { world, rules, player, spawn } = scene;
  spawn("hunters", {
    Position: kit.clearOf(world, player, rules.heartSpacing, () => randomCell(scene)),
    Hitbox: TRAP_BOX,
    Hunter: { leadTicks: world.random.int(0, MAX_LEAD_TICKS) },
    Timer: { ticksLeft: kit.toTicks(rules.hatchSeconds) },
    Asleep: true,
  });
}

export function hunt(scene: Scene): void {
  const { world, rules, player, awakeHunters, Position: { x, y }, Velocity, Hunter } = scene;
  for (const hunter of awakeHunters) {
    const lead = Hunter.leadTicks[hunter];
    const wanted = kit.heading(
      x[player] + lead * Velocity.x[player] - x[hunter],
      y[player] + lead * Velocity.y[player] - y[hunter],
      grownSpeed(world, rules, rules.hunterColumnsPerSecond),
    );
    Velocity.x[hunter] += GRIP * (wanted.x - Velocity.x[hunter]);
    Velocity.y[hunter] += GRIP * (wanted.y - Velocity.y[hunter]);
  }
}

export function smashHunters(scene: Scene): void {
  const { world, rules, shielded, awakeHunters } = scene;
  for (const heart of shielded) {
    for (const hunter of awakeHunters) {
      if (kit.distanceTo(world, heart, kit.positionOf(world, hunter)) > SMASH_COLUMNS) continue;
      earn(scene, rules.smashCoins);
      world.emit("smash", hunter, rules.smashCoins);
      world.despawn(hunter);
    }
  }
}
