import * as kit from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";

export function warningTicks({ world, rules }: Scene): number {
  return kit.toTicks(kit.inRound(world, rules.warningSeconds));
}

export function cooldownTicks({ world, rules }: Scene): number {
  return kit.toTicks(kit.inRound(world, rules.cooldownSeconds));
}

/** Marks the way between two cells, to be fired in `delay` ticks. Returns when it will arrive. */
export function warn(
  { rules, spawn }: Scene,
  [fromX, fromY]: readonly number[],
  [toX, toY]: readonly number[],
  delay: number,
): number {
  const length = kit.screenDistance(toX - fromX, toY - fromY);
  if (length === 0) return delay;
  const flightTicks = Math.ceil(length / rules.laserColumnsPerSecond * kit.TICKS_PER_SECOND);
  spawn("warnings", {
    Position: kit.middleOfCell(fromX, fromY),
    Aim: { vx: (toX - fromX) / flightTicks, vy: (toY - fromY) / flightTicks, flightTicks },
    Timer: { ticksLeft: delay },
  });
  return delay + flightTicks;
}

export function fireWarnings({ world, rules, warnings, spawn, Aim }: Scene): void {
  for (const warning of warnings) {
    if (world.Timer.ticksLeft[warning] > 0) continue;
    spawn("lasers", {
      Position: kit.positionOf(world, warning),
      Velocity: { x: Aim.vx[warning], y: Aim.vy[warning] },
      Laser: { flightTicks: Aim.flightTicks[warning], trailTicks: kit.toTicks(rules.trailSeconds) },
    });
    world.despawn(warning);
  }
}
