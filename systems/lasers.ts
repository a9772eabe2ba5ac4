import type { World } from "../ecs/world.ts";

/** Ages every laser, and despawns those whose trail has burnt out. Run it after `move`. */
export function ageLasers(world: World): void {
  const { age, flightTicks, trailTicks } = world.Laser;
  const { entities } = world.lasers;
  for (let i = 0; i < entities.length; i++) {
    const laser = entities[i];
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
 * Whether the burning part crosses the target's Hitbox. A trail of a tick or more covers all that
 * the head has just passed, so no speed lets a laser through.
 */
export function laserHits(world: World, laser: number, target: number): boolean {
  const { Position, Velocity, Hitbox } = world;
  const head = headTicks(world, laser);
  const tail = tailTicks(world, laser);
  const vx = Velocity.x[laser];
  const vy = Velocity.y[laser];
  const halfTicks = (tail - head) / 2;
  const dx = Position.x[laser] - vx * (head + halfTicks) - Position.x[target];
  const dy = Position.y[laser] - vy * (head + halfTicks) - Position.y[target];
  const halfWidth = Hitbox.halfWidth[target];
  const halfHeight = Hitbox.halfHeight[target];
  // They meet unless x, y or the beam's own normal separates them.
  return Math.abs(dx) <= halfWidth + Math.abs(vx) * halfTicks &&
    Math.abs(dy) <= halfHeight + Math.abs(vy) * halfTicks &&
    Math.abs(dx * vy - dy * vx) <= halfWidth * Math.abs(vy) + halfHeight * Math.abs(vx);
}
