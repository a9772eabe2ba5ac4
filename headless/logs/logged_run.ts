import type { EpisodeResult } from "../../bots/episode.ts";
import { hashResult, Tally } from "../../bots/summary.ts";
import { InputError } from "../../engine/errors.ts";
import type { LogHeader } from "../../storage/episode_lines.ts";
import { SeedTable } from "../seeds.ts";

/** Refuses to take two bots for one, and says how to insist. */
export function notTheSame(reason: string): InputError {
  return new InputError(`${reason}; --force mixes their episodes all the same`);
}

/** The episodes of one game that logs hold. Each seed counts once, by its first result. */
export class LoggedRun {
  readonly tally = new Tally();
  readonly seeds = new SeedTable();
  /** Seeds that have two different results. */
  readonly conflicts = new Set<number>();
  /** Only the benchmark's episodes are kept, which are few. */
  readonly benchmarked: EpisodeResult[] = [];
  repeatedSeeds = 0;
  /** The first of each hash that was seen. Older logs lack them, so one may come after the header. */
  readonly #hashes: Partial<Record<"code" | "project", { hash: string; source: string }>> = {};

  /**
   * `source` says where the header is from, for the message if a later one does not match it. With
   * `force`, every line is taken to be of the same bot.
   */
  constructor(readonly header: LogHeader, readonly source: string, readonly force = false) {
    this.check(header, source);
  }

  /** Refuses a line, from `source`, that belongs to another run. */
  check(line: LogHeader, source: string): void {
    if (line.conditions !== this.header.conditions) {
      throw new InputError(
        `its rules, --max-ticks, --lag, --sticky or observation differ from those in ${this.source}`,
      );
    }
    if (this.force) return;
    if (line.bot !== this.header.bot) {
      throw notTheSame(
        `its bot is ${line.bot}, and the one in ${this.source} is ${this.header.bot}`,
      );
    }
    this.#checkHash(line, "code", source, "its code");
    this.#checkHash(line, "project", source, "a helper or a file of data");
  }

  #checkHash(line: LogHeader, name: "code" | "project", source: string, what: string): void {
    const hash = line[name];
    if (hash === undefined) return;
    const first = this.#hashes[name] ??= { hash, source };
    if (hash === first.hash) return;
    throw notTheSame(`${line.bot} has been edited: ${what} differs from that in ${first.source}`);
  }

  /** False if the seed already has a result. */
  add(result: EpisodeResult): boolean {
    const hash = hashResult(result, 0) >>> 0 || 1;
    const earlier = this.seeds.setIfAbsent(result.seed, hash);
    if (earlier === 0) {
      this.tally.add(result);
      if (result.progress !== undefined) this.benchmarked.push(result);
      return true;
    }
    this.repeatedSeeds++;
    if (earlier !== hash) this.conflicts.add(result.seed);
    return false;
  }
}
