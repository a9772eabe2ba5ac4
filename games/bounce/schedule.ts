import * as kit from "gambit-arcade/kit";
import { bounceOffPaddle, bounceOffWalls, carryBall, dropMissedBall, serveBall } from "./ball.ts";
import { breakBlocks } from "./blocks.ts";
import { finishRound, setUpRound } from "./rounds.ts";
import type { Scene } from "./scene.ts";

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  spawn("player", { Hitbox: kit.box(rules.paddleWidth, 0.5) });
  spawn("ball");
  setUpRound(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  kit.keepTime(world);
  kit.steer(world, player, kit.PADDLE_STICK, action, rules.paddleColumnsPerSecond);
  kit.move(world);
  kit.confine(world, player, rules);
  carryBall(scene);
  serveBall(scene, kit.PADDLE_STICK.isPressed(action));
  breakBlocks(scene);
  bounceOffWalls(scene);
  bounceOffPaddle(scene);
  dropMissedBall(scene);
  kit.loseWithoutHealth(world, player);
  finishRound(scene);
}
