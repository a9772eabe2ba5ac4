import assert from "node:assert/strict";
import { Laser, Position, Velocity } from "../../ecs/components.ts";
import { kind } from "../../ecs/pool.ts";
import { World } from "../../ecs/world.ts";
import { HEART, spawnHeart } from "../../systems/heart.ts";
import { ageLasers, firstLaserOn } from "../../systems/lasers.ts";
import { move } from "../../systems/movement.ts";
import { FULL_STICK } from "../../systems/steering.ts";

/** Whether a laser from the origin ever hits a heart in the cell (20, 10). */
function hits(vx, vy, flightTicks) {
  const world = new World({ heart: kind(1, ...HEART), lasers: kind(1, Position, Velocity, Laser) });
  spawnHeart(world, 20, 10, 1);
  const laser = world.pools.lasers.spawn();
  [world.Velocity.x[laser], world.Velocity.y[laser]] = [vx, vy];
  [world.Laser.flightTicks[laser], world.Laser.trailTicks[laser]] = [flightTicks, 2];
  while (world.pools.lasers.has(laser)) {
    if (firstLaserOn(world, world.pools.heart.first, world.pools.lasers)) return true;
    move(world);
    ageLasers(world);
  }
  return false;
}

Deno.test("no speed lets a laser through, and one that passes by or stops short misses", () => {
  assert.deepEqual([
    hits(0.41, 0.21, 100),
    hits(410, 210, 1),
    hits(410, 240, 1),
    hits(0.41, 0.21, 45),
  ], [true, true, false, false]);
});

Deno.test("every direction looks equally fast, with a cell twice as tall as wide", () => {
  for (let way = 1; way < 9; way++) {
    assert.ok(Math.abs(Math.hypot(FULL_STICK.stepX[way], 2 * FULL_STICK.stepY[way]) - 1) < 1e-12);
  }
});
