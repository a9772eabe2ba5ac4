import type { EpisodeResult } from "../../bots/episode.ts";
import { deriveSeed } from "../../ecs/hash.ts";

/** Between these sizes, a sample costs this share of what the log took to play. */
const SIZE = { min: 8, max: 64, share: 0.02 };

/** A failure that depends on the machine and its load. Playing it again would show nothing. */
const MACHINE_FAULT = /within [\d.]+ s|MiB|ended with (SIG|exit code 137)/;

export function isRepeatable({ fault = "" }: EpisodeResult): boolean {
  return !MACHINE_FAULT.test(fault);
}

/** The episode with the most of each of these is always chosen. */
const MEASURES: readonly ((result: EpisodeResult, line: number) => number)[] = [
  // The first and the last line, in case the bot changed between them.
  (_, line) => -line,
  (_, line) => line,
  // The longest and the best, which reach rounds that others do not.
  ({ ticks }) => ticks,
  ({ score }) => score,
  // The worst, or one that the bot failed, which is what people set out to mend.
  ({ score, fault }) => fault === undefined ? -score : Infinity,
];

/** Chooses the few episodes of a log that are most likely to show that its bot has changed. */
export class Sample {
  readonly #extremes: { result: EpisodeResult; value: number }[] = [];
  /** Those whose seeds have the least hashes, in that order: an even spread over the log. */
  readonly #spread: { result: EpisodeResult; hash: number }[] = [];
  #count = 0;

  add(result: EpisodeResult): void {
    if (!isRepeatable(result)) return;
    const line = this.#count++;
    MEASURES.forEach((measure, i) => {
      const value = measure(result, line);
      if (line === 0 || value > this.#extremes[i].value) this.#extremes[i] = { result, value };
    });
    const hash = deriveSeed(result.seed, 0);
    if (hash >= (this.#spread[SIZE.max - 1]?.hash ?? Infinity)) return;
    this.#spread.push({ result, hash });
    this.#spread.sort((a, b) => a.hash - b.hash).splice(SIZE.max);
  }

  /** In the order of their seeds. */
  episodes(): EpisodeResult[] {
    const size = Math.min(SIZE.max, Math.max(SIZE.min, Math.floor(SIZE.share * this.#count)));
    const bySeed = new Map<number, EpisodeResult>();
    for (const { result } of [...this.#extremes, ...this.#spread]) {
      if (bySeed.size < size) bySeed.set(result.seed, result);
    }
    return [...bySeed.values()].sort((a, b) => a.seed - b.seed);
  }
}
