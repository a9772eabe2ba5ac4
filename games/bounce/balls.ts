import { hurt, loseWithoutHealth } from "gambit-arcade/kit";
import { bounceOffBlocks } from "./blocks.ts";
import { bounceOffPaddle, startLife } from "./paddle.ts";
import { paddleTop } from "./rules.ts";
import type { Scene } from "./scene.ts";

/** Far more than the rounding error that a flight can gather, in ticks. */
const MARGIN = 1e-6;

/** On most ticks a ball is in open air, where it need only move and count. */
export function flyBalls(scene: Scene): void {
  const { Position, Velocity, Ball, flying } = scene;
  for (const ball of flying) {
    Position.x[ball] += Velocity.x[ball];
    Position.y[ball] += Velocity.y[ball];
    if (--Ball.clearTicks[ball] < 0) collide(scene, ball);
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

function dropBall({ world, player, balls, Paddle }: Scene, ball: number): void {
  world.emit("miss", ball);
  world.despawn(ball);
  if (Paddle.ball[player] === ball && balls.size > 0) Paddle.ball[player] = balls.first;
}

/** Only the last ball in play costs a life. */
export function loseLife(scene: Scene): void {
  if (scene.balls.size === 0) takeLife(scene);
}

function takeLife(scene: Scene): void {
  const { world, player } = scene;
  hurt(world, player, { cause: "missed the ball" });
  loseWithoutHealth(world, player);
  startLife(scene);
}
