import { clamp } from "../../systems/arena.ts";
import { place } from "../../systems/movement.ts";
import { addScore } from "../../systems/rounds.ts";
import { asteroidAt, shipLine } from "./field.ts";
import type { Scene } from "./scene.ts";

export function launchShip(scene: Scene): void {
  const { world, field, Field } = scene;
  const ship = world.pools.ship.spawn();
  place(world, ship, (Field.columns[field] - 1) >> 1, shipLine(scene));
  world.Health.points[ship] = 1;
}

export function slideShip({ world, field, player, Field }: Scene, columns: number): void {
  world.Position.x[player] = clamp(world.Position.x[player] + columns, 0, Field.columns[field] - 1);
}

export function isFiring({ world, laser }: Scene): boolean {
  return world.pools.laser.has(laser);
}

export function fireLaser(scene: Scene): void {
  const { world, player } = scene;
  const laser = world.pools.laser.spawn();
  place(world, laser, world.Position.x[player], world.Position.y[player]);
  world.Velocity.y[laser] = -1;
  // It burns out on the step that takes it past the top line.
  world.Laser.flightTicks[laser] = shipLine(scene) + 1;
}

export function strikeAsteroid(scene: Scene): void {
  if (!isFiring(scene)) return;
  const { world, laser } = scene;
  const asteroid = asteroidAt(scene, world.Position.x[laser], world.Position.y[laser]);
  if (!asteroid) return;
  world.emit("kill", asteroid);
  world.despawn(asteroid);
  world.despawn(laser);
  addScore(world, 1);
}
