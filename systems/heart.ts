import { Hitbox, Invincible, Position, Velocity } from "../ecs/components.ts";
import { maybe } from "../ecs/kinds.ts";
import { decimal, type Rule } from "../engine/rules.ts";
import { box } from "./collision.ts";
import { middleOfCell, type Point } from "./movement.ts";

/** The components of the avatar that four stages share. */
export const HEART = [Position, Velocity, Hitbox, maybe(Invincible)] as const;

/** The rule for a heart's speed, with this default. */
export function heartSpeedRule(columnsPerSecond: number): Rule<number> {
  return decimal(columnsPerSecond, 5, 60, "The heart's speed");
}

/** The values of a heart that fills the cell which holds the point. */
export function heartAt(x: number, y: number): { Position: Point; Hitbox: ReturnType<typeof box> } {
  return { Position: middleOfCell(x, y), Hitbox: box(1, 1) };
}
