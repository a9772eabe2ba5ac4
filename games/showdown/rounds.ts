import { toTicks } from "../../ecs/runner.ts";
import { hurt } from "../../systems/damage.ts";
import { addScore, isPlaying, nextRound, roundIndex } from "../../systems/rounds.ts";
import { ROUNDS } from "./rules.ts";
import type { Scene } from "./scene.ts";

export function setUpRound(scene: Scene): void {
  const { world, rules, hangar, bombBay, player, shots, ships, bombs, projectiles, Tally } = scene;
  for (const pool of [shots, ships, bombs, projectiles]) pool.clear();
  world.Health.points[player] = rules.health;
  world.Timer.ticksLeft[hangar] = toTicks(rules.shipSeconds[roundIndex(world)] / 2);
  world.Timer.ticksLeft[bombBay] = toTicks(rules.bombSeconds[roundIndex(world)]);
  Tally.points[player] = 0;
}

export function hitHeart({ world, rules, player }: Scene): void {
  hurt(world, player, 1, toTicks(rules.invincibleSeconds));
}

/** The bonus for health goes to the score alone: it is no start on the next round. */
export function finishRound(scene: Scene): void {
  const { world, rules, player, Tally } = scene;
  if (Tally.points[player] < rules.roundPoints || !isPlaying(world)) return;
  addScore(world, world.Health.points[player] * rules.healthPoints);
  if (nextRound(world, ROUNDS)) setUpRound(scene);
}
