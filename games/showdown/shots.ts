import type { Pool } from "../../ecs/pool.ts";
import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { laserHits } from "../../systems/lasers.ts";
import { place } from "../../systems/movement.ts";
import { addScore } from "../../systems/rounds.ts";
import { type Scene, SHOT_TRAIL_TICKS } from "./scene.ts";

export function fireShot({ world, rules, player, shots }: Scene): void {
  const { Position, Velocity, Laser, Timer } = world;
  if (Timer.ticksLeft[player] > 0) return;
  Timer.ticksLeft[player] = toTicks(rules.reloadSeconds);
  const shot = shots.spawn();
  const speed = rules.shotColumnsPerSecond / TICKS_PER_SECOND;
  place(world, shot, Position.x[player], Math.floor(Position.y[player]) + 0.5);
  Velocity.x[shot] = speed;
  Laser.flightTicks[shot] = Math.ceil((rules.width - Position.x[player]) / speed);
  Laser.trailTicks[shot] = SHOT_TRAIL_TICKS;
}

/** Each shot is spent on the first thing that it touches. */
export function landShots(scene: Scene): void {
  const { rules, shots, ships, bombs, projectiles } = scene;
  for (const shot of shots.entities) {
    if (shootDown(scene, shot, projectiles, "projectile", rules.projectilePoints)) continue;
    if (shootDown(scene, shot, ships, "ship", rules.shipPoints)) continue;
    shootDown(scene, shot, bombs, "bomb", rules.bombPoints);
  }
}

function shootDown(scene: Scene, shot: number, pool: Pool, name: string, points: number): boolean {
  const { world, player, shots, Tally } = scene;
  const { y } = world.Position;
  const { halfHeight } = world.Hitbox;
  for (const target of pool.entities) {
    // Most targets are on other rows, and this is the cheap way to know.
    if (Math.abs(y[target] - y[shot]) > halfHeight[target]) continue;
    if (!laserHits(world, shot, target)) continue;
    Tally.points[player] += points;
    addScore(world, points);
    world.emit(name, target, points);
    pool.despawn(target);
    shots.despawn(shot);
    return true;
  }
  return false;
}
