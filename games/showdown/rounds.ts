import { addScore, hurt, inRound, isPlaying, nextRound, toTicks } from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";

export function setUpRound(scene: Scene): void {
  const { world, rules, hangar, bombBay, player, shots, ships, bombs, projectiles, Tally } = scene;
  world.despawnAll(shots, ships, bombs, projectiles);
  world.Health.points[player] = rules.health;
  world.Timer.ticksLeft[hangar] = toTicks(inRound(world, rules.shipSeconds) / 2);
  world.Timer.ticksLeft[bombBay] = toTicks(inRound(world, rules.bombSeconds));
  Tally.points[player] = 0;
}

export function hitHeart({ world, rules, player }: Scene, cause: string): void {
  hurt(world, player, { cause, invincibleSeconds: rules.invincibleSeconds });
}

/** The bonus for health goes to the score alone: it is no start on the next round. */
export function finishRound(scene: Scene): void {
  const { world, rules, player, Tally } = scene;
  if (Tally.points[player] < rules.roundPoints || !isPlaying(world)) return;
  addScore(world, world.Health.points[player] * rules.healthPoints);
  if (nextRound(world, rules)) setUpRound(scene);
}
