import * as kit from "gambit-arcade/kit";
import { bounceBalls } from "./balls.ts";
import { burnFuses } from "./blocks.ts";
import { catchCapsules, wearOutGifts } from "./capsules.ts";
import { confinePaddle, serveBall, steerPaddle } from "./paddle.ts";
import { finishRound, setUpRound } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { fireShots, landShots } from "./shots.ts";
import { sinkWall } from "./wall.ts";

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  spawn("wall");
  spawn("player", { Hitbox: kit.box(rules.paddleWidth, 0.5) });
  setUpRound(scene);
}

// Each system is a short guard with its work in another function, so that V8 can inline them all.
export function advance(scene: Scene, action: number): void {
  const { world, player } = scene;
  kit.keepTime(world);
  wearOutGifts(scene);
  steerPaddle(scene, action);
  kit.move(world);
  confinePaddle(scene);
  serveBall(scene, action);
  fireShots(scene);
  burnFuses(scene);
  landShots(scene);
  bounceBalls(scene);
  catchCapsules(scene);
  sinkWall(scene);
  kit.loseWithoutHealth(world, player);
  finishRound(scene);
}
