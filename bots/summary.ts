import { deriveSeed, mix } from "../ecs/hash.ts";
import { toTicks } from "../ecs/runner.ts";
import type { Game } from "../engine/game.ts";
import { gradeOf, type Marks } from "../common/grades.ts";
import type { EpisodeResult } from "./episode.ts";
import { wilsonInterval } from "./statistics.ts";

const HISTOGRAM_BARS = 10;
const BEFORE_THE_END = { ticks: toTicks(2), turns: 3 };

export interface Bar {
  /** Both ends are included. */
  readonly from: number;
  readonly to: number;
  readonly episodes: number;
}

export interface Summary {
  readonly episodes: number;
  readonly wins: number;
  readonly truncated: number;
  /** Episodes lost because the bot failed. */
  readonly failed: number;
  readonly winRate: number;
  /** Wilson's 95% interval. */
  readonly winRateInterval: readonly [number, number];
  readonly meanScore: number;
  readonly histogram: readonly Bar[];
  /** How many games were lost in each round. */
  readonly lostInRound: Readonly<Record<number, number>>;
  /** How many were lost for each cause. */
  readonly lostBecause: Readonly<Record<string, number>>;
  /** The worst episode by `isWorseGame` that the bot did not fail. */
  readonly worstGame?: { readonly seed: number; readonly score: number; readonly ticks: number };
  readonly best?: { readonly seed: number; readonly score: number };
  readonly worst?: { readonly seed: number; readonly score: number };
  readonly ticks: number;
  readonly digest: string;
}

/** A game that was not won is worse than one that was. Next the lower score decides. */
export function isWorseGame(game: EpisodeResult, other: EpisodeResult | undefined): boolean {
  if (!other) return true;
  const wonMore = Number(other.outcome === "won") - Number(game.outcome === "won");
  return (wonMore || other.score - game.score || other.seed - game.seed) > 0;
}

/** The grade of the mean score. A bot that wins most of its games never gets an F. */
export function meanGrade(marks: Marks, { meanScore, wins, episodes }: Summary): string {
  return gradeOf(marks, meanScore, 2 * wins > episodes).letter;
}

/** The tick at which to open a game of this length, to see how it ended. */
export function nearTheEnd({ turns }: Game, ticks: number): number {
  return Math.max(0, ticks - BEFORE_THE_END[turns ? "turns" : "ticks"]);
}

/** One of the independent 32-bit hashes of a result. */
export function hashResult(result: EpisodeResult, word: number): number {
  const { seed, outcome, score, round, ticks } = result;
  const ending = outcome === "won" ? 0 : outcome === "lost" ? 1 : 2;
  return mix(mix(mix(deriveSeed(seed, 3 * word + ending) + score) + round) + ticks);
}

/** Sums up episodes in any order to the same Summary. Its size depends only on the range of scores. */
export class Tally {
  readonly #counts = { episodes: 0, wins: 0, truncated: 0, failed: 0, ticks: 0 };
  readonly #scores = new Map<number, number>();
  readonly #lostInRound: Record<number, number> = {};
  readonly #lostBecause = new Map<string, number>();
  readonly #digest = new Uint32Array(2);
  #best: Summary["best"];
  #worst: Summary["worst"];
  #worstGame: EpisodeResult | undefined;

  get episodes(): number {
    return this.#counts.episodes;
  }

  add(result: EpisodeResult): void {
    const { seed, outcome, score, round, ticks, cause, fault } = result;
    const counts = this.#counts;
    counts.episodes++;
    counts.ticks += ticks;
    if (fault !== undefined) counts.failed++;
    else if (outcome === "won") counts.wins++;
    else if (outcome === "playing") counts.truncated++;
    else this.#lostInRound[round] = (this.#lostInRound[round] ?? 0) + 1;
    if (cause) this.#lostBecause.set(cause, (this.#lostBecause.get(cause) ?? 0) + 1);
    if (fault === undefined && isWorseGame(result, this.#worstGame)) this.#worstGame = result;
    this.#scores.set(score, (this.#scores.get(score) ?? 0) + 1);
    const [best, worst] = [this.#best, this.#worst];
    if (!best || (score - best.score || best.seed - seed) > 0) this.#best = { seed, score };
    if (!worst || (worst.score - score || worst.seed - seed) > 0) this.#worst = { seed, score };
    // A sum of hashes does not depend on the order of the episodes.
    for (let word = 0; word < this.#digest.length; word++) {
      this.#digest[word] += hashResult(result, word);
    }
  }

  summary(): Summary {
    const { episodes, wins } = this.#counts;
    const total = [...this.#scores].reduce((sum, [score, count]) => sum + score * count, 0);
    const game = this.#worstGame;
    return {
      ...this.#counts,
      winRate: wins / (episodes || 1),
      winRateInterval: wilsonInterval(wins, episodes),
      meanScore: total / (episodes || 1),
      histogram: this.#histogram(),
      lostInRound: { ...this.#lostInRound },
      lostBecause: Object.fromEntries([...this.#lostBecause].sort()),
      worstGame: game && { seed: game.seed, score: game.score, ticks: game.ticks },
      best: this.#best,
      worst: this.#worst,
      digest: [...this.#digest].map((word) => word.toString(16).padStart(8, "0")).join(""),
    };
  }

  #histogram(): Bar[] {
    if (!this.#best || !this.#worst) return [];
    const least = this.#worst.score;
    const span = this.#best.score - least + 1;
    const width = Math.ceil(span / HISTOGRAM_BARS);
    const bars = Array.from({ length: Math.ceil(span / width) }, (_, i) => (
      { from: least + i * width, to: least + (i + 1) * width - 1, episodes: 0 }
    ));
    for (const [score, count] of this.#scores) {
      bars[Math.floor((score - least) / width)].episodes += count;
    }
    return bars;
  }
}
