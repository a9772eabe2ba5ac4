import { integer, type Rule } from "../engine/rules.ts";
import type { Query } from "../ecs/query.ts";
import type { World } from "../ecs/world.ts";

/** The inside of the battle box, in cells. */
export interface Arena {
  /** In columns. */
  readonly width: number;
  /** In rows. */
  readonly height: number;
}

/** The rules `width` and `height`, from 40×14 to 78×19, which still fits an 80×23 screen. */
export function arenaRules(width: number, height: number): Record<keyof Arena, Rule<number>> {
  return {
    width: integer(width, 40, 78, "Columns in the arena"),
    height: integer(height, 14, 19, "Rows in the arena"),
  };
}

/** The nearest number to `value` from `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** Pushes an entity back until its whole Hitbox is inside. */
export function confine({ Position, Hitbox }: World, entity: number, arena: Arena): void {
  const halfWidth = Hitbox.halfWidth[entity];
  const halfHeight = Hitbox.halfHeight[entity];
  Position.x[entity] = clamp(Position.x[entity], halfWidth, arena.width - halfWidth);
  Position.y[entity] = clamp(Position.y[entity], halfHeight, arena.height - halfHeight);
}

/** Whether an entity's centre is inside. */
export function isInside({ Position }: World, entity: number, arena: Arena): boolean {
  const x = Position.x[entity];
  const y = Position.y[entity];
  return x >= 0 && x <= arena.width && y >= 0 && y <= arena.height;
}

/** Whether all these entities, and the members of these queries, are inside. */
export function allInside(world: World, arena: Arena, ...things: (number | Query)[]): boolean {
  for (const thing of things) {
    for (const entity of typeof thing === "number" ? [thing] : thing) {
      if (!isInside(world, entity, arena)) return false;
    }
  }
  return true;
}
