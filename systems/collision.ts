import { NOBODY, type Query } from "../ecs/query.ts";
import type { World } from "../ecs/world.ts";

/** The values of a Hitbox of this size. */
export function box(width: number, height: number): { halfWidth: number; halfHeight: number } {
  return { halfWidth: width / 2, halfHeight: height / 2 };
}

/** Whether two entities' Hitboxes overlap. */
export function overlaps({ Position, Hitbox }: World, a: number, b: number): boolean {
  return Math.abs(Position.x[a] - Position.x[b]) < Hitbox.halfWidth[a] + Hitbox.halfWidth[b] &&
    Math.abs(Position.y[a] - Position.y[b]) < Hitbox.halfHeight[a] + Hitbox.halfHeight[b];
}

/** The first of a query that overlaps `entity`, or NOBODY. */
export function firstOverlap(world: World, entity: number, others: Query): number {
  const { y } = world.Position;
  const { halfHeight } = world.Hitbox;
  const row = y[entity];
  const reach = halfHeight[entity];
  for (const other of others) {
    // Few share a row, so that is the test to make first.
    if (Math.abs(y[other] - row) < reach + halfHeight[other] && overlaps(world, entity, other)) {
      return other;
    }
  }
  return NOBODY;
}

/** Whether an entity's Hitbox holds any of these things, which are points and have none. */
export function holdsAny({ Position, Hitbox }: World, entity: number, points: Query): boolean {
  const { x, y } = Position;
  const halfWidth = Hitbox.halfWidth[entity];
  const halfHeight = Hitbox.halfHeight[entity];
  for (const point of points) {
    if (Math.abs(y[point] - y[entity]) < halfHeight && Math.abs(x[point] - x[entity]) < halfWidth) {
      return true;
    }
  }
  return false;
}
