import type { Pool } from "../../ecs/pool.ts";
import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { firstLaserOn } from "../../systems/lasers.ts";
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
  const { world, rules, shots, ships, bombs, projectiles } = scene;
  // A bit for each row with a shot on it. Most targets are on other rows, and cost one test.
  let rows = 0;
  for (const shot of shots.entities) rows |= 1 << world.Position.y[shot];
  shootDown(scene, rows, projectiles, "projectile", rules.projectilePoints);
  shootDown(scene, rows, ships, "ship", rules.shipPoints);
  shootDown(scene, rows, bombs, "bomb", rules.bombPoints);
}

function shootDown(scene: Scene, rows: number, pool: Pool, name: string, points: number): void {
  const { world, player, shots, Tally } = scene;
  const { y } = world.Position;
  const { halfHeight } = world.Hitbox;
  for (const target of pool.entities) {
    const reach = halfHeight[target] - 0.5;
    const covered = (2 << y[target] + reach) - (1 << y[target] - reach);
    if (!(rows & covered)) continue;
    const shot = firstLaserOn(world, target, shots);
    if (!shot) continue;
    Tally.points[player] += points;
    addScore(world, points);
    world.emit(name, target, points);
    pool.despawn(target);
    shots.despawn(shot);
  }
}
