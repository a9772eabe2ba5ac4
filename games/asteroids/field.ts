import { hurt, NOBODY, win } from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";

export function buildField({ world, rules, spawn }: Scene): void {
  const [rows, columns, gap] = [rules.x, rules.y, rules.g]
    .map((most) => rules.varied ? world.random.int(Math.min(1, most), most) : most);
  spawn("field", { Field: { rows, columns, gap }, Timer: { ticksLeft: rules.descentTurns } });
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) spawn("asteroids", { Position: { x, y } });
  }
}

export function shipLine({ field, Field }: Scene): number {
  return Field.rows[field] + Field.gap[field];
}

/** Asteroids were spawned row by row and keep formation, so a cell gives the id. */
export function asteroidAt({ world, field, Field }: Scene, column: number, line: number): number {
  const row = line - Field.descents[field];
  const asteroid = world.idOf("asteroids", row * Field.columns[field] + column);
  return world.exists(asteroid) ? asteroid : NOBODY;
}

/** Empty lines between the lowest asteroid and the ship. */
export function roomBelow(scene: Scene): number {
  const lowest = scene.asteroids.last;
  return lowest === NOBODY ? Infinity : shipLine(scene) - 1 - scene.Position.y[lowest];
}

/** When its time has come the field moves down a line, or hits the ship if it has no room to. */
export function descend(scene: Scene): void {
  const { world, rules, field, player, asteroids, Field, Position, Timer } = scene;
  if (Timer.ticksLeft[field] > 0) return;
  Timer.ticksLeft[field] = rules.descentTurns;
  if (roomBelow(scene) === 0) hurt(world, player, { cause: "hit by the asteroids" });
  else if (asteroids.size > 0) {
    Field.descents[field]++;
    for (const asteroid of asteroids) Position.y[asteroid]++;
  }
}

export function winWhenClear({ world, asteroids }: Scene): void {
  if (asteroids.size === 0) win(world);
}
