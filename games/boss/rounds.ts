import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { GAME } from "../../ecs/world.ts";
import { firstOverlap, overlaps } from "../../systems/collision.ts";
import { hurt } from "../../systems/damage.ts";
import { firstLaserOn } from "../../systems/lasers.ts";
import { addScore, isPlaying, nextRound, roundIndex } from "../../systems/rounds.ts";
import { cooldownTicks } from "./beams.ts";
import { ROUND_TABLE } from "./patterns.ts";
import { ROUNDS } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { isSnakeAwake, releaseSnake } from "./snake.ts";

export function setUpRound(scene: Scene): void {
  const { world, boss, tail, lasers, warnings } = scene;
  const { pools } = world;
  const { snake, knight } = ROUND_TABLE[roundIndex(world)];
  for (const pool of [pools.boss, pools.knight, pools.snake, tail, lasers, warnings]) pool.clear();
  pools.boss.spawn();
  world.Timer.ticksLeft[boss] = cooldownTicks(scene);
  if (snake) releaseSnake(scene);
  if (knight) world.Timer.ticksLeft[pools.knight.spawn()] = TICKS_PER_SECOND;
}

export function ticksToSurvive({ world, rules }: Scene): number {
  return toTicks(rules.roundSeconds[roundIndex(world)]) - world.Progress.roundTicks[GAME];
}

export function takeHits(scene: Scene): void {
  const { world, rules, boss, player, Boss } = scene;
  if (isTouched(scene) && hurt(world, player, 1, toTicks(rules.invincibleSeconds))) {
    Boss.hits[boss]++;
  }
}

function isTouched(scene: Scene): boolean {
  const { world, player, snake, tail, lasers } = scene;
  if (firstLaserOn(world, player, lasers) || firstOverlap(world, player, tail)) return true;
  return isSnakeAwake(scene) && overlaps(world, snake, player);
}

/** Pays for each second, and moves on when the round's time has been survived. */
export function survive(scene: Scene): void {
  const { world, rules, boss, player, Boss } = scene;
  if (!isPlaying(world)) return;
  if (world.Progress.roundTicks[GAME] % TICKS_PER_SECOND === 0) addScore(world, rules.secondPoints);
  if (ticksToSurvive(scene) > 0) return;
  if (Boss.hits[boss] === 0) addScore(world, rules.cleanRoundPoints * world.Progress.round[GAME]);
  if (nextRound(world, ROUNDS)) setUpRound(scene);
  else addScore(world, world.Health.points[player] * rules.healthPoints);
}
