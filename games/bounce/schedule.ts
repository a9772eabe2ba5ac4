import * as kit from "gambit-arcade/kit";
import { flyBalls, loseLife } from "./balls.ts";
import { burnFuses } from "./blocks.ts";
import { collectGifts } from "./capsules.ts";
import { movePaddle, serveBall } from "./paddle.ts";
import { finishRound, setUpRound } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { shootBlocks } from "./shots.ts";
import { sinkWall } from "./wall.ts";

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  spawn("wall");
  spawn("player", { Hitbox: kit.box(rules.paddleWidth, 0.5) });
  setUpRound(scene);
}

// Most ticks only move a ball. So there is no `kit.move`, and each system returns early if it is idle.
export function advance(scene: Scene, action: number): void {
  kit.keepTime(scene.world);
  movePaddle(scene, action);
  collectGifts(scene);
  shootBlocks(scene);
  burnFuses(scene);
  flyBalls(scene);
  serveBall(scene, action);
  loseLife(scene);
  sinkWall(scene);
  finishRound(scene);
}
