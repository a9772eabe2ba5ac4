import type { World } from "../ecs/world.ts";

export function setHitbox({ Hitbox }: World, entity: number, width: number, height: number): void {
  Hitbox.halfWidth[entity] = width / 2;
  Hitbox.halfHeight[entity] = height / 2;
}

export function overlaps({ Position, Hitbox }: World, a: number, b: number): boolean {
  return Math.abs(Position.x[a] - Position.x[b]) < Hitbox.halfWidth[a] + Hitbox.halfWidth[b] &&
    Math.abs(Position.y[a] - Position.y[b]) < Hitbox.halfHeight[a] + Hitbox.halfHeight[b];
}
