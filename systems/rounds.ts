import { LOST, PLAYING, WON } from "../ecs/components.ts";
import { GAME, type World } from "../ecs/world.ts";
import { added, decimal, integer, MAX_ROUNDS, type Rule } from "../engine/rules.ts";
import type { BaseScene } from "../engine/scene.ts";
import type { Invariants } from "../engine/simulation.ts";

/** The values of `roundRules`. */
export interface Rounds {
  /** The round that the game begins in. */
  readonly startRound: number;
  /** 0 for a game without end. */
  readonly rounds: number;
}

/** The rules `startRound` and `rounds`, for a game that is won after so many. */
export function roundRules(rounds: number): Record<keyof Rounds, Rule<number>> {
  const startRound = integer(1, 1, MAX_ROUNDS, "The round to begin at, for practice");
  return {
    startRound: { ...startRound, atMost: "rounds" },
    rounds: added(integer(rounds, 0, MAX_ROUNDS, "Rounds that win the game; 0 for no end")),
  };
}

/** The rule that `pressure` follows. `about` says what grows. */
export function growthRule(about: string): Rule<number> {
  return added(decimal(0, 0, 1, `${about}, by this share of round 1's with each round`));
}

/** 1 in the first round, and more in each after it, so that a game without end is lost at last. */
export function pressure(
  { world, rules }: {
    readonly world: { readonly round: number };
    readonly rules: { readonly growth: number };
  },
): number {
  return 1 + rules.growth * (world.round - 1);
}

/** This round's item of a list by round. Past the list's end, the last one stays. */
export function inRound<Item>({ round }: { readonly round: number }, list: readonly Item[]): Item {
  return list[Math.min(round, list.length) - 1];
}

/**
 * Enters the next round and returns true, or wins the game if this one was the last. Call it before
 * you clear the board: a turn-based game stays on show for a moment as it was then.
 */
export function nextRound(world: World, { rounds }: Rounds): boolean {
  if (world.round === rounds) {
    win(world);
    return false;
  }
  world.markRoundEnd();
  world.Progress.round[GAME]++;
  world.Progress.roundTicks[GAME] = 0;
  return true;
}

const MAX_SCORE = 0x7fff_ffff;

/**
 * Adds points. A score must not fall below 0. The round's tally adds up the points of each `name`.
 * Given what `each` of them pays, it also shows how many there were, even if that is none.
 */
export function addScore(world: World, points: number, name = "Other points", each = 0): void {
  const { score } = world.Progress;
  const paid = Math.min(points, MAX_SCORE - score[GAME]);
  score[GAME] += paid;
  world.itemise(name, paid, each);
}

/** As `addScore`, times a multiplier. The tally lists the extra points as "Chain bonus". */
export function addChainedScore(
  world: World,
  multiplier: number,
  points: number,
  name: string,
  each = points,
): void {
  addScore(world, points, name, each);
  if (multiplier > 1) addScore(world, points * (multiplier - 1), "Chain bonus");
}

/** Whether the game is neither won nor lost. */
export function isPlaying({ Progress }: World): boolean {
  return Progress.outcome[GAME] === PLAYING;
}

/** Whether the game is won. */
export function isWon({ Progress }: World): boolean {
  return Progress.outcome[GAME] === WON;
}

/** Whether the game is lost. */
export function isLost({ Progress }: World): boolean {
  return Progress.outcome[GAME] === LOST;
}

/** Wins the game. The first ending of a tick stands. */
export function win(world: World): void {
  if (isPlaying(world)) world.Progress.outcome[GAME] = WON;
}

/** Loses the game. `cause` says what befell the player, as in "ran out of time". */
export function lose(world: World, cause: string): void {
  if (!isPlaying(world)) return;
  world.Progress.outcome[GAME] = LOST;
  world.harm = cause;
}

/** Loses the game if the player has no Health left, with the last hit as its cause. */
export function loseWithoutHealth(world: World, player: number): void {
  if (world.Health.points[player] === 0) lose(world, world.harm);
}

/** The invariant of a game that only `loseWithoutHealth` loses. */
export const lostWithoutHealth: Invariants<BaseScene> = {
  "the game is lost exactly when no health is left": ({ world, player }) =>
    isLost(world) === (world.Health.points[player] === 0),
};
