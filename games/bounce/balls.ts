import { hurt } from "gambit-arcade/kit";
import { bounceOffBlocks } from "./blocks.ts";
import { bounceOffPaddle, startLife } from "./paddle.ts";
import { paddleTop } from "./rules.ts";
import type { Scene } from "./scene.ts";

/** One pass serves all that a ball can meet, since on most ticks it is near none of it. */
export function bounceBalls(scene: Scene): void {
  const { rules, wall, Wall, Position: { x, y } } = scene;
  const { entities } = scene.flying;
  for (let i = 0; i < entities.length; i++) {
    const ball = entities[i];
    if (y[ball] < Wall.top[wall] + rules.blockRows + 1) bounceOffBlocks(scene, ball);
    if (x[ball] < 0 || x[ball] > rules.width || y[ball] < 0) bounceOffBorder(scene, ball);
    if (y[ball] >= paddleTop(rules)) returnOrDrop(scene, ball);
  }
}

function bounceOffBorder({ rules, Position, Velocity }: Scene, ball: number): void {
  const x = Position.x[ball];
  if (x < 0 || x > rules.width) {
    Position.x[ball] = x < 0 ? -x : 2 * rules.width - x;
    Velocity.x[ball] *= -1;
  }
  if (Position.y[ball] < 0) {
    Position.y[ball] *= -1;
    Velocity.y[ball] *= -1;
  }
}

/** Only the last ball in play costs a life. */
function returnOrDrop(scene: Scene, ball: number): void {
  const { world, rules, player, balls, Position } = scene;
  bounceOffPaddle(scene, ball);
  if (Position.y[ball] < rules.height) return;
  world.emit("miss", ball);
  world.despawn(ball);
  if (balls.size > 0) return;
  hurt(world, player, { cause: "missed the ball" });
  startLife(scene);
}
