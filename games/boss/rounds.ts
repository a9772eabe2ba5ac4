import * as kit from "gambit-arcade/kit";
import { cooldownTicks } from "./beams.ts";
import { strike } from "./graze.ts";
import { LIGHT_SCRIPTS, SCRIPTS } from "./patterns.ts";
import { setOutPieces } from "./pieces.ts";
import { isDrawn } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { releaseSnake } from "./snake.ts";

export function setUpRound(scene: Scene): void {
  const { world, boss, knight, snake, tail, lasers, warnings, pieces, bullets, spawn } = scene;
  const script = chooseScript(scene);
  for (const single of [boss, knight, snake]) world.despawn(single);
  world.despawnAll(tail, lasers, warnings, pieces, bullets);
  spawn("boss", { Boss: { script }, Timer: { ticksLeft: cooldownTicks(scene) } });
  if (SCRIPTS[script].snake) releaseSnake(scene);
  if (SCRIPTS[script].knight) spawn("knight", { Timer: { ticksLeft: kit.TICKS_PER_SECOND } });
  setOutPieces(scene);
}

function chooseScript({ world, rules }: Scene): number {
  if (!isDrawn(rules, world.round)) return kit.inRound(world, rules.scripts);
  return LIGHT_SCRIPTS[world.random.int(0, LIGHT_SCRIPTS.length - 1)];
}

export function ticksToSurvive({ world, rules }: Scene): number {
  return kit.toTicks(kit.inRound(world, rules.roundSeconds)) - world.roundTicks;
}

/** The rounds survived, and the share of this one's time. */
export function progress(scene: Scene): number {
  const { round, roundTicks } = scene.world;
  return round - 1 + roundTicks / (roundTicks + ticksToSurvive(scene));
}

export function takeHits(scene: Scene): void {
  const cause = findHarm(scene);
  if (cause) strike(scene, cause);
}

function findHarm({ world, player, hunting, tail, lasers }: Scene): string | undefined {
  if (kit.firstLaserOn(world, player, lasers)) return "hit by a laser";
  const bitten = kit.holdsAny(world, player, hunting) || kit.holdsAny(world, player, tail);
  return bitten ? "hit by the snake" : undefined;
}

/** Pays for each second, and moves on when the round's time has been survived. */
export function survive(scene: Scene): void {
  const { world, rules, boss, player, Boss, Health } = scene;
  if (!kit.isPlaying(world)) return;
  if (world.roundTicks % kit.TICKS_PER_SECOND === 0) {
    kit.addScore(world, rules.secondPoints, "Seconds", rules.secondPoints);
  }
  if (ticksToSurvive(scene) > 0) return;
  const clean = rules.cleanRoundPoints * world.round;
  kit.addScore(world, Boss.hits[boss] === 0 ? clean : 0, "No-hit bonus", clean);
  if (kit.nextRound(world, rules)) setUpRound(scene);
  else {kit.addScore(
      world,
      Health.points[player] * rules.healthPoints,
      "HP left",
      rules.healthPoints,
    );}
}
