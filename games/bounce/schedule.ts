import { confine } from "../../systems/arena.ts";
import { move } from "../../systems/movement.ts";
import { enterRound, loseWithoutHealth } from "../../systems/rounds.ts";
import { PADDLE_STICK, steer } from "../../systems/steering.ts";
import { keepTime } from "../../systems/timers.ts";
import { bounceOffPaddle, bounceOffWalls, carryBall, dropMissedBall, launchBall } from "./ball.ts";
import { breakBlock, wallReach } from "./blocks.ts";
import { finishRound, setUpRound } from "./rounds.ts";
import { paddleTop } from "./rules.ts";
import type { Scene } from "./scene.ts";

export function start(scene: Scene): void {
  scene.world.pools.paddle.spawn();
  scene.world.pools.ball.spawn();
  enterRound(scene.world, scene.rules.startRound);
  setUpRound(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player, ball, Ball } = scene;
  keepTime(world);
  steer(world, player, PADDLE_STICK, action, rules.paddleColumnsPerSecond);
  move(world);
  if (PADDLE_STICK.dx[action] !== 0) confine(world, player, rules);
  if (Ball.held[ball]) {
    carryBall(scene);
    if (PADDLE_STICK.isPressed(action)) launchBall(scene);
    return;
  }
  const y = world.Position.y[ball];
  if (y < wallReach(rules) && breakBlock(scene)) finishRound(scene);
  bounceOffWalls(scene);
  if (y < paddleTop(rules)) return;
  bounceOffPaddle(scene);
  dropMissedBall(scene);
  loseWithoutHealth(world, player);
}
