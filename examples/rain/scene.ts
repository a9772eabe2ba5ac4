import { Hitbox, Position, Velocity } from "../../ecs/components.ts";
import type { EventLog } from "../../ecs/events.ts";
import { kind } from "../../ecs/pool.ts";
import type { BaseScene } from "../../engine/simulation.ts";
import { World } from "../../ecs/world.ts";
import { HEART } from "../../systems/heart.ts";
import type { Rules } from "./rules.ts";

export interface Scene extends BaseScene {
  readonly world: World<"heart" | "drop">;
  readonly rules: Rules;
  readonly drop: number;
}

export function createScene(rules: Rules, events?: EventLog): Scene {
  const world = new World({
    heart: kind(1, ...HEART),
    drop: kind(1, Position, Velocity, Hitbox),
  }, events);
  return { world, rules, player: world.pools.heart.first, drop: world.pools.drop.first };
}
