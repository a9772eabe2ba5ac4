import { LOST, PLAYING, WON } from "../ecs/components.ts";
import { integer, type Rule } from "../engine/rules.ts";
import type { BaseScene, Invariants } from "../engine/simulation.ts";
import { GAME, type World } from "../ecs/world.ts";

export function startRoundRule(rounds: number): Rule<number> {
  return integer(1, 1, rounds, "The round to begin at, for practice");
}

export function enterRound({ Progress }: World, round: number): void {
  Progress.round[GAME] = round;
  Progress.roundTicks[GAME] = 0;
}

/** The round's place in a `perRound` rule. */
export function roundIndex({ Progress }: World): number {
  return Progress.round[GAME] - 1;
}

/** Enters the next round and returns true, or wins the game if this one was the last. */
export function nextRound(world: World, rounds: number): boolean {
  const round = world.Progress.round[GAME];
  if (round < rounds) enterRound(world, round + 1);
  else win(world);
  return round < rounds;
}

export function addScore({ Progress }: World, points: number): void {
  Progress.score[GAME] += points;
}

export function isPlaying({ Progress }: World): boolean {
  return Progress.outcome[GAME] === PLAYING;
}

/** The first ending of a tick stands. */
export function win(world: World): void {
  if (isPlaying(world)) world.Progress.outcome[GAME] = WON;
}

export function lose(world: World): void {
  if (isPlaying(world)) world.Progress.outcome[GAME] = LOST;
}

export function loseWithoutHealth(world: World, player: number): void {
  if (world.Health.points[player] === 0) lose(world);
}

/** The invariant of a game that only `loseWithoutHealth` loses. */
export const lostWithoutHealth: Invariants<BaseScene> = {
  "the game is lost exactly when no health is left": ({ world, player }) =>
    (world.Progress.outcome[GAME] === LOST) === (world.Health.points[player] === 0),
};
