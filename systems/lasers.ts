import { NOBODY, type Query } from "../ecs/query.ts";
import type { World } from "../ecs/world.ts";

/** Ages every laser, and despawns those whose trail has burnt out. Run it after `move`. */
export function ageLasers(world: World): void {
  const { age, flightTicks, trailTicks } = world.Laser;
  for (const laser of world.lasers) {
    if (++age[laser] >= flightTicks[laser] + trailTicks[laser]) world.despawn(laser);
  }
}

/** The burning part of a laser starts this many ticks of flight behind its Position... */
export function headTicks({ Laser }: World, laser: number): number {
  return Math.max(0, Laser.age[laser] - Laser.flightTicks[laser]);
}

/** ...and ends this many behind. */
export function tailTicks({ Laser }: World, laser: number): number {
  return Math.min(Laser.age[laser], Laser.trailTicks[laser]);
}

/**
 * The first of these lasers whose burning part crosses the target's Hitbox, or NOBODY. A trail of a
 * tick or more covers all that the head has just passed, so no speed lets a laser through.
 */
export function firstLaserOn(world: World, target: number, lasers: Query): number {
  const { Position: { x, y }, Velocity, Hitbox } = world;
  const halfWidth = Hitbox.halfWidth[target];
  const halfHeight = Hitbox.halfHeight[target];
  for (const laser of lasers) {
    const vx = Velocity.x[laser];
    const vy = Velocity.y[laser];
    const across = x[laser] - x[target];
    const down = y[laser] - y[target];
    // The separating axis test, on the beam's normal, x and y.
    const aside = Math.abs(across * vy - down * vx);
    if (aside > halfWidth * Math.abs(vy) + halfHeight * Math.abs(vx)) continue;
    const halfTicks = (tailTicks(world, laser) - headTicks(world, laser)) / 2;
    const middle = headTicks(world, laser) + halfTicks;
    if (Math.abs(across - vx * middle) > halfWidth + Math.abs(vx) * halfTicks) continue;
    if (Math.abs(down - vy * middle) > halfHeight + Math.abs(vy) * halfTicks) continue;
    return laser;
  }
  return NOBODY;
}
