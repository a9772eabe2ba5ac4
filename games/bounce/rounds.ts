import { addScore, inRound, isLost, nextRound, place, TICKS_PER_SECOND } from "gambit-arcade/kit";
import { startLife } from "./paddle.ts";
import { paddleTop } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { buildWall } from "./wall.ts";

/** The lives that were last dealt. */
export function fullLives({ world, rules }: Scene): number {
  return inRound(rules.keepsLives ? { round: rules.startRound } : world, rules.lives);
}

export function setUpRound(scene: Scene): void {
  const { world, rules, player } = scene;
  if (!rules.keepsLives || world.Health.points[player] === 0) {
    world.Health.points[player] = fullLives(scene);
  }
  place(world, player, rules.width / 2, paddleTop(rules) + 0.25);
  startLife(scene);
  buildWall(scene);
}

/** The walls cleared, and the share of this one. */
export function progress({ world, wall, blocks, Wall }: Scene): number {
  return world.round - blocks.size / Wall.laid[wall];
}

export function finishRound(scene: Scene): void {
  if (scene.blocks.size === 0) payAndMoveOn(scene);
}

function payAndMoveOn(scene: Scene): void {
  const { world, rules, player } = scene;
  if (isLost(world)) return;
  const seconds = Math.ceil(world.roundTicks / TICKS_PER_SECOND);
  const spare = Math.max(0, rules.parSeconds - seconds);
  addScore(world, world.Health.points[player] * rules.lifePoints, "Lives left", rules.lifePoints);
  addScore(world, spare * rules.secondPoints, "Seconds under par", rules.secondPoints);
  if (nextRound(world, rules)) setUpRound(scene);
}
