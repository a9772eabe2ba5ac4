import { addScore, clamp, positionOf } from "gambit-arcade/kit";
import { asteroidAt, shipLine } from "./field.ts";
import type { Scene } from "./scene.ts";

export function launchShip(scene: Scene): void {
  const Position = { x: (scene.Field.columns[scene.field] - 1) >> 1, y: shipLine(scene) };
  scene.spawn("player", { Position, Health: { points: 1 } });
}

export function slideShip({ field, player, Field, Position }: Scene, columns: number): void {
  Position.x[player] = clamp(Position.x[player] + columns, 0, Field.columns[field] - 1);
}

export function isFiring({ world, laser }: Scene): boolean {
  return world.exists(laser);
}

export function fireLaser(scene: Scene): void {
  scene.spawn("laser", {
    Position: positionOf(scene.world, scene.player),
    Velocity: { y: -1 },
    // It burns out on the step that takes it past the top line.
    Laser: { flightTicks: shipLine(scene) + 1 },
  });
}

export function strikeAsteroid(scene: Scene): void {
  const { world, laser, Position } = scene;
  const asteroid = isFiring(scene) && asteroidAt(scene, Position.x[laser], Position.y[laser]);
  if (!asteroid) return;
  world.emit("kill", asteroid);
  world.despawn(asteroid);
  world.despawn(laser);
  addScore(world, 1);
}
