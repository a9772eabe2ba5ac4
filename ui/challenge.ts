// The challenge of the day. All that is known of it comes from the date and the stored runs.
import type { Game } from "../engine/game.ts";
import { findGame } from "../games/list.ts";
import { gradeOfRun, type Score } from "./goals.ts";
import type { RunStore, StoredRun } from "./runs/store.ts";
import { dailySeed, dayOf, today } from "./seeds.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * One a day, in turn, and never to be changed. Each has the preset that lasts nearest to three
 * minutes. `tiles` is too short, and a second try at its seed would know every path.
 */
const ROTATION = [
  ["bounce", "endless"],
  ["coins", "endless"],
  ["boss", "hard"],
  ["showdown", "endless"],
] as const;

export interface Challenge {
  /** The UTC date, as in 2027-03-14. */
  readonly day: string;
  readonly game: Game;
  readonly preset: string;
  readonly seed: number;
}

export function challengeOf(day: string): Challenge {
  const [id, preset] = ROTATION[turnOf(day)];
  return { day, game: findGame(id), preset, seed: dailySeed(new Date(day)) };
}

/** NaN for what is no date, such as the 30 February that a seed can spell. */
function turnOf(day: string): number {
  const date = new Date(day);
  return date.toJSON()?.startsWith(day) ? date.getTime() / DAY_MS % ROTATION.length : NaN;
}

/** Whether a run is of the challenge of its seed's day, whenever it was played. */
export function isChallenge(game: Game, run: Pick<StoredRun, "preset" | "day">): boolean {
  const [id, preset] = ROTATION[turnOf(run.day ?? "")] ?? [];
  return game.id === id && run.preset === preset;
}

export interface FinishedChallenge extends Challenge {
  readonly best: StoredRun;
}

/** Every day whose challenge the player has finished, the latest first. */
export function finishedChallenges(runs: RunStore): FinishedChallenge[] {
  const all = ROTATION.flatMap(([id]) =>
    runs.list(id, "daily").filter((run) => isChallenge(findGame(id), run))
  );
  // Two arcades may each have kept a best for one day. Reversed, the better comes last and stays.
  return [...new Map(all.reverse().map((run) => [run.day ?? "", run]))]
    .map(([day, best]) => ({ ...challengeOf(day), best }))
    .sort((a, b) => b.seed - a.seed);
}

/** The days in a row whose challenge was finished, up to `day`, or to its eve while `day` is open. */
export function streakOn(runs: RunStore, day: string): number {
  const finished = new Set(finishedChallenges(runs).map(({ day }) => Date.parse(day)));
  const last = Date.parse(day) - (finished.has(Date.parse(day)) ? 0 : DAY_MS);
  let streak = 0;
  while (finished.has(last - streak * DAY_MS)) streak++;
  return streak;
}

export function challengeAfter(day: string): Challenge {
  return challengeOf(today(new Date(Date.parse(day) + DAY_MS)));
}

/** As in "4635, grade B", with `where` after the number. A challenge is never failed: it has no F. */
export function describeScore(game: Game, run: Score, where = ""): string {
  const grade = gradeOfRun(game, run);
  return `${run.score}${where}${grade?.points ? `, grade ${grade.letter}` : ""}`;
}

/** The letter for a high score. Only its replay tells whether it was a challenge, which has no F. */
export function letterOf(runs: RunStore, game: Game, run: StoredRun): string | undefined {
  const grade = gradeOfRun(game, run);
  const seed = grade?.points === 0 ? runs.tryOpen(run)?.seed : undefined;
  const isSpared = seed !== undefined && isChallenge(game, { ...run, day: dayOf(seed) });
  return isSpared ? undefined : grade?.letter;
}

export function describeStreak(days: number): string {
  return days > 1 ? `${days} days in a row!` : "Day 1 of your streak!";
}
