import { Health, Hitbox, Position, type Store, Velocity } from "../../ecs/components.ts";
import type { EventLog } from "../../ecs/events.ts";
import { kind, type Pool } from "../../ecs/pool.ts";
import type { BaseScene } from "../../engine/simulation.ts";
import { World } from "../../ecs/world.ts";
import type { Rules } from "./rules.ts";

/** `held` is 1 while it waits on the paddle. `streak` counts blocks since it last left there. */
const Ball = { held: "int", streak: "int" } as const;

export interface Scene extends BaseScene {
  readonly world: World<"paddle" | "ball" | "blocks">;
  readonly rules: Rules;
  readonly ball: number;
  /** A grid: the block in a row and column is `first + row * blockColumns + column`. */
  readonly blocks: Pool;
  readonly Ball: Store<typeof Ball>;
}

export function createScene(rules: Rules, events?: EventLog): Scene {
  const world = new World({
    paddle: kind(1, Position, Velocity, Hitbox, Health),
    ball: kind(1, Position, Velocity, Ball),
    blocks: kind(rules.blockRows * rules.blockColumns, Position),
  }, events);
  const { paddle, ball, blocks } = world.pools;
  return { world, rules, player: paddle.first, ball: ball.first, blocks, Ball: world.store(Ball) };
}
