import { Health, Hitbox, Position, Velocity } from "../ecs/components.ts";
import { decimal, type Rule } from "../engine/rules.ts";
import type { World } from "../ecs/world.ts";
import { ROWS_PER_COLUMN } from "./arena.ts";
import { setHitbox } from "./collision.ts";
import { place } from "./movement.ts";

/** The components of the avatar that four stages share. */
export const HEART = [Position, Velocity, Hitbox, Health] as const;

export function heartSpeedRule(columnsPerSecond: number): Rule<number> {
  return decimal(columnsPerSecond, 5, 60, "The heart's speed");
}

/** Spawns it in the middle of the cell that holds the point. Its Hitbox is that one cell. */
export function spawnHeart(world: World<"heart">, x: number, y: number, health: number): void {
  const heart = world.pools.heart.spawn();
  place(world, heart, Math.floor(x) + 0.5, Math.floor(y) + 0.5);
  setHitbox(world, heart, 1, 1);
  world.Health.points[heart] = health;
}

/** How long a step looks on screen, in columns. */
export function lookLength(columns: number, rows: number): number {
  const down = rows / ROWS_PER_COLUMN;
  return Math.sqrt(columns * columns + down * down);
}

export function distanceBetween({ Position: { x, y } }: World, a: number, b: number): number {
  return lookLength(x[a] - x[b], y[a] - y[b]);
}
