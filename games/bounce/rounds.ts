import { addScore, inRound, nextRound, place, TICKS_PER_SECOND } from "gambit-arcade/kit";
import { holdBall } from "./ball.ts";
import { buildWall } from "./blocks.ts";
import { paddleTop } from "./rules.ts";
import type { Scene } from "./scene.ts";

export function setUpRound(scene: Scene): void {
  const { world, rules, player } = scene;
  world.Health.points[player] = inRound(world, rules.lives);
  place(world, player, rules.width / 2, paddleTop(rules) + 0.25);
  holdBall(scene);
  buildWall(scene);
}

/** Once the wall is gone: pays for lives and speed, and moves on. */
export function finishRound(scene: Scene): void {
  const { world, rules, player, blocks } = scene;
  if (blocks.size > 0) return;
  const seconds = Math.ceil(world.roundTicks / TICKS_PER_SECOND);
  addScore(world, world.Health.points[player] * rules.lifePoints);
  addScore(world, Math.max(0, rules.parSeconds - seconds) * rules.secondPoints);
  if (nextRound(world, rules)) setUpRound(scene);
}
