import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { lookLength } from "../../systems/heart.ts";
import { place } from "../../systems/movement.ts";
import { roundIndex } from "../../systems/rounds.ts";
import type { Scene } from "./scene.ts";

export function warningTicks({ world, rules }: Scene): number {
  return toTicks(rules.warningSeconds[roundIndex(world)]);
}

export function cooldownTicks({ world, rules }: Scene): number {
  return toTicks(rules.cooldownSeconds[roundIndex(world)]);
}

/** Marks the way between two cells, to be fired in `delay` ticks. Returns when it will arrive. */
export function warn(
  { world, rules, warnings, Aim }: Scene,
  [fromX, fromY]: readonly number[],
  [toX, toY]: readonly number[],
  delay: number,
): number {
  const length = lookLength(toX - fromX, toY - fromY);
  if (length === 0) return delay;
  const flightTicks = Math.ceil(length / rules.laserColumnsPerSecond * TICKS_PER_SECOND);
  const warning = warnings.spawn();
  place(world, warning, fromX + 0.5, fromY + 0.5);
  Aim.vx[warning] = (toX - fromX) / flightTicks;
  Aim.vy[warning] = (toY - fromY) / flightTicks;
  Aim.flightTicks[warning] = flightTicks;
  world.Timer.ticksLeft[warning] = delay;
  return delay + flightTicks;
}

export function fireWarnings({ world, rules, warnings, lasers, Aim }: Scene): void {
  const { Position, Velocity, Laser, Timer } = world;
  for (const warning of warnings.entities) {
    if (Timer.ticksLeft[warning] > 0) continue;
    const laser = lasers.spawn();
    place(world, laser, Position.x[warning], Position.y[warning]);
    Velocity.x[laser] = Aim.vx[warning];
    Velocity.y[laser] = Aim.vy[warning];
    Laser.flightTicks[laser] = Aim.flightTicks[warning];
    Laser.trailTicks[laser] = toTicks(rules.trailSeconds);
    warnings.despawn(warning);
  }
}
