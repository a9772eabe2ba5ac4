import { perTick } from "../ecs/runner.ts";
import type { World } from "../ecs/world.ts";
import type { Stick } from "../engine/stick.ts";

/** Sets an entity's Velocity from an action. It looks equally fast in every direction. */
export function steer(
  { Velocity }: World,
  entity: number,
  stick: Stick,
  action: number,
  columnsPerSecond: number,
): void {
  const speed = perTick(columnsPerSecond);
  Velocity.x[entity] = stick.stepX[action] * speed;
  Velocity.y[entity] = stick.stepY[action] * speed;
}
