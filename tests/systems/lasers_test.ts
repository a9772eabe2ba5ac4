import assert from "node:assert/strict";
import { Laser, Position, Velocity } from "../../ecs/components.ts";
import { many, one } from "../../ecs/kinds.ts";
import { World } from "../../ecs/world.ts";
import { HEART, heartAt } from "../../systems/heart.ts";
import { ageLasers, firstLaserOn } from "../../systems/lasers.ts";
import { move } from "../../systems/movement.ts";
import { FULL_STICK } from "../../engine/stick.ts";

/** Whether a laser from the origin ever hits a heart in the cell (20, 10). */
function hits(vx, vy, flightTicks) {
  const world = new World({ heart: one(...HEART), lasers: many(1, Position, Velocity, Laser) });
  const heart = world.spawn("heart", heartAt(20, 10));
  world.spawn("lasers", { Velocity: { x: vx, y: vy }, Laser: { flightTicks, trailTicks: 2 } });
  while (world.lasers.size > 0) {
    if (firstLaserOn(world, heart, world.lasers)) return true;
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
