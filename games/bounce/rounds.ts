import { TICKS_PER_SECOND } from "../../ecs/runner.ts";
import { GAME } from "../../ecs/world.ts";
import { setHitbox } from "../../systems/collision.ts";
import { place } from "../../systems/movement.ts";
import { addScore, nextRound, roundIndex } from "../../systems/rounds.ts";
import { holdBall } from "./ball.ts";
import { buildWall } from "./blocks.ts";
import { paddleTop, ROUNDS } from "./rules.ts";
import type { Scene } from "./scene.ts";

export function setUpRound(scene: Scene): void {
  const { world, rules, player } = scene;
  world.Health.points[player] = rules.lives[roundIndex(world)];
  place(world, player, rules.width / 2, paddleTop(rules) + 0.25);
  setHitbox(world, player, rules.paddleWidth, 0.5);
  holdBall(scene);
  buildWall(scene);
}

/** Once the wall is gone: pays for lives and speed, and moves on. */
export function finishRound(scene: Scene): void {
  const { world, rules, player, blocks } = scene;
  if (blocks.entities.length > 0) return;
  const seconds = Math.ceil(world.Progress.roundTicks[GAME] / TICKS_PER_SECOND);
  addScore(world, world.Health.points[player] * rules.lifePoints);
  addScore(world, Math.max(0, rules.parSeconds - seconds) * rules.secondPoints);
  if (nextRound(world, ROUNDS)) setUpRound(scene);
}
