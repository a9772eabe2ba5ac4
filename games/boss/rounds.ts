import * as kit from "gambit-arcade/kit";
import { cooldownTicks } from "./beams.ts";
import { ROUND_TABLE } from "./patterns.ts";
import type { Scene } from "./scene.ts";
import { releaseSnake } from "./snake.ts";

export function setUpRound(scene: Scene): void {
  const { world, boss, knight, snake, tail, lasers, warnings, spawn } = scene;
  const round = kit.inRound(world, ROUND_TABLE);
  for (const piece of [boss, knight, snake]) world.despawn(piece);
  world.despawnAll(tail, lasers, warnings);
  spawn("boss", { Timer: { ticksLeft: cooldownTicks(scene) } });
  if (round.snake) releaseSnake(scene);
  if (round.knight) spawn("knight", { Timer: { ticksLeft: kit.TICKS_PER_SECOND } });
}

export function ticksToSurvive({ world, rules }: Scene): number {
  return kit.toTicks(kit.inRound(world, rules.roundSeconds)) - world.roundTicks;
}

export function takeHits(scene: Scene): void {
  const { world, rules: { invincibleSeconds }, boss, player, Boss } = scene;
  const cause = findHarm(scene);
  if (cause && kit.hurt(world, player, { cause, invincibleSeconds })) Boss.hits[boss]++;
}

function findHarm({ world, player, hunting, tail, lasers }: Scene): string | undefined {
  if (kit.firstLaserOn(world, player, lasers)) return "hit by a laser";
  const bitten = kit.firstWithin(world, player, hunting) || kit.firstWithin(world, player, tail);
  return bitten ? "hit by the snake" : undefined;
}

/** Pays for each second, and moves on when the round's time has been survived. */
export function survive(scene: Scene): void {
  const { world, rules, boss, player, Boss } = scene;
  if (!kit.isPlaying(world)) return;
  if (world.roundTicks % kit.TICKS_PER_SECOND === 0) kit.addScore(world, rules.secondPoints);
  if (ticksToSurvive(scene) > 0) return;
  if (Boss.hits[boss] === 0) kit.addScore(world, rules.cleanRoundPoints * world.round);
  if (kit.nextRound(world, rules)) setUpRound(scene);
  else kit.addScore(world, world.Health.points[player] * rules.healthPoints);
}
