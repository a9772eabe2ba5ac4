import { hurt } from "../../systems/damage.ts";
import { place } from "../../systems/movement.ts";
import { win } from "../../systems/rounds.ts";
import { GAME, NOBODY } from "../../ecs/world.ts";
import type { Scene } from "./scene.ts";

export function buildField({ world, rules, field, asteroids, Field }: Scene): void {
  const choose = (most: number): number =>
    rules.varied ? world.random.int(Math.min(1, most), most) : most;
  world.pools.field.spawn();
  const rows = Field.rows[field] = choose(rules.x);
  const columns = Field.columns[field] = choose(rules.y);
  Field.gap[field] = choose(rules.g);
  world.Timer.ticksLeft[field] = rules.descentTurns;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) place(world, asteroids.spawn(), column, row);
  }
}

export function shipLine({ field, Field }: Scene): number {
  return Field.rows[field] + Field.gap[field];
}

/** Asteroids were spawned row by row and keep formation, so a cell gives the id. */
export function asteroidAt(
  { field, asteroids, Field }: Scene,
  column: number,
  line: number,
): number {
  const row = line - Field.descents[field];
  const asteroid = asteroids.first + row * Field.columns[field] + column;
  return asteroids.has(asteroid) ? asteroid : NOBODY;
}

/** When its time has come the field moves down a line, or hits the ship if it has no room to. */
export function descend(scene: Scene): void {
  const { world, rules, field, player, asteroids, Field } = scene;
  if (world.Timer.ticksLeft[field] > 0) return;
  world.Timer.ticksLeft[field] = rules.descentTurns;
  const lowest = asteroids.entities.at(-1);
  if (lowest === undefined) return;
  if (world.Position.y[lowest] === shipLine(scene) - 1) {
    hurt(world, player, 1, 0);
    return;
  }
  Field.descents[field]++;
  for (const asteroid of asteroids.entities) world.Position.y[asteroid]++;
}

export function winWhenClear({ world, field, Field }: Scene): void {
  if (world.Progress.score[GAME] === Field.rows[field] * Field.columns[field]) win(world);
}
