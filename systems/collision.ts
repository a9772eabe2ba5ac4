import type { Pool } from "../ecs/pool.ts";
import { NOBODY, type World } from "../ecs/world.ts";

export function setHitbox({ Hitbox }: World, entity: number, width: number, height: number): void {
  Hitbox.halfWidth[entity] = width / 2;
  Hitbox.halfHeight[entity] = height / 2;
}

export function overlaps({ Position, Hitbox }: World, a: number, b: number): boolean {
  return Math.abs(Position.x[a] - Position.x[b]) < Hitbox.halfWidth[a] + Hitbox.halfWidth[b] &&
    Math.abs(Position.y[a] - Position.y[b]) < Hitbox.halfHeight[a] + Hitbox.halfHeight[b];
}

/** The first of a pool that overlaps `entity`, or NOBODY. */
export function firstOverlap(world: World, entity: number, { entities }: Pool): number {
  const { y } = world.Position;
  const { halfHeight } = world.Hitbox;
  const row = y[entity];
  const reach = halfHeight[entity];
  for (let i = 0; i < entities.length; i++) {
    const other = entities[i];
    // Few share a row, so that is the test to make first.
    if (Math.abs(y[other] - row) < reach + halfHeight[other] && overlaps(world, entity, other)) {
      return other;
    }
  }
  return NOBODY;
}
