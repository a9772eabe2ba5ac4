import { hurt } from "gambit-arcade/kit";
import { bounceOffBlocks } from "./blocks.ts";
import { bounceOffPaddle, startLife } from "./paddle.ts";
import { paddleTop } from "./rules.ts";
import type { Scene } from "./scene.ts";

/** Far more than the rounding error that a flight can gather, in ticks. */
const MARGIN = 1e-6;

/** On most ticks a ball is in open air, where all that it needs is to count. */
export function bounceBalls(scene: Scene): void {
  const { entities } = scene.flying;
  for (let i = 0; i < entities.length; i++) {
    if (--scene.Ball.clearTicks[entities[i]] < 0) collide(scene, entities[i]);
  }
}

function collide(scene: Scene, ball: number): void {
  const { rules, wall, Wall, Ball, Position } = scene;
  if (Position.y[ball] < Wall.top[wall] + rules.blockRows + 1) bounceOffBlocks(scene, ball);
  bounceOffBorder(scene, ball);
  if (Position.y[ball] >= paddleTop(rules)) bounceOffPaddle(scene, ball);
  if (Position.y[ball] >= rules.height) dropBall(scene, ball);
  else Ball.clearTicks[ball] = Math.floor(ticksToNextLine(scene, ball) - MARGIN);
}

/** In the wall, a ball may meet something at each line of the grid. Below it, only at the edges. */
function ticksToNextLine({ rules, wall, Wall, Position, Velocity }: Scene, ball: number): number {
  const x = Position.x[ball];
  const y = Position.y[ball];
  const vx = Velocity.x[ball];
  const vy = Velocity.y[ball];
  const bottom = Wall.top[wall] + rules.blockRows;
  const isOpen = y >= bottom && y < paddleTop(rules);
  const width = isOpen ? rules.width : rules.width / rules.blockColumns;
  const left = isOpen ? 0 : Math.floor(x / width) * width;
  const above = isOpen ? bottom : Math.floor(y);
  const below = isOpen ? paddleTop(rules) : y < paddleTop(rules) ? above + 1 : y;
  return Math.min(((vx > 0 ? left + width : left) - x) / vx, ((vy > 0 ? below : above) - y) / vy);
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
function dropBall(scene: Scene, ball: number): void {
  const { world, player, balls, Paddle } = scene;
  world.emit("miss", ball);
  world.despawn(ball);
  if (balls.size === 0) {
    hurt(world, player, { cause: "missed the ball" });
    startLife(scene);
  } else if (Paddle.ball[player] === ball) Paddle.ball[player] = balls.entities[0];
}
