import type { EpisodeResult } from "../../bots/episode.ts";
import { hashResult, Tally } from "../../bots/summary.ts";
import { InputError } from "../../engine/errors.ts";
import type { LogHeader } from "../../storage/episode_lines.ts";
import { SeedTable } from "../seeds.ts";

/** The episodes of one game that logs hold. Each seed counts once, by its first result. */
export class LoggedRun {
  readonly tally = new Tally();
  readonly seeds = new SeedTable();
  /** Seeds that have two different results. */
  readonly conflicts = new Set<number>();
  repeatedSeeds = 0;
  /** The first `code` that was seen. Release 1.0 logged none, so it may come after the header. */
  #code: { readonly hash: string; readonly source: string } | undefined;

  /** `source` says where the header is from, for the message if a later one does not match it. */
  constructor(readonly header: LogHeader, readonly source: string) {
    this.check(header, source);
  }

  /** Refuses a line, from `source`, that belongs to another run. */
  check({ bot, conditions, code }: LogHeader, source: string): void {
    if (conditions !== this.header.conditions) {
      throw new InputError(
        `its rules, --max-ticks, --lag, --sticky or observation differ from those in ${this.source}`,
      );
    }
    if (bot !== this.header.bot) {
      throw new InputError(
        `its bot is ${bot}, and the one in ${this.source} is ${this.header.bot}`,
      );
    }
    if (code === undefined) return;
    this.#code ??= { hash: code, source };
    if (code === this.#code.hash) return;
    throw new InputError(
      `${bot} has been edited: its code differs from that in ${this.#code.source}`,
    );
  }

  /** False if the seed already has a result. */
  add(result: EpisodeResult): boolean {
    const hash = hashResult(result, 0) >>> 0 || 1;
    const earlier = this.seeds.setIfAbsent(result.seed, hash);
    if (earlier === 0) {
      this.tally.add(result);
      return true;
    }
    this.repeatedSeeds++;
    if (earlier !== hash) this.conflicts.add(result.seed);
    return false;
  }
}
