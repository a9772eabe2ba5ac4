import * as v from "valibot";
import { GAME_ID } from "../engine/define_game.ts";
import { withoutImplied } from "../engine/rules.ts";
import { InputError } from "../engine/errors.ts";
import { hashText } from "../ecs/hash.ts";
import type { EpisodeResult } from "../env/episode.ts";
import { parseJson, validate } from "../env/json.ts";
import { findStoredGame } from "../storage/game_files.ts";
import { Tally } from "./summary.ts";
import type { Job } from "./job.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A line stands alone, so files can be joined, split and filtered with any tool. */
const Line = v.object({
  version: v.literal(1),
  game: v.pipe(v.string(), v.regex(GAME_ID)),
  bot: v.string(),
  /** A hash of the rules, the tick limit, the lag and the stickiness. */
  terms: v.string(),
  seed: count,
  outcome: v.picklist(["won", "lost", "truncated"]),
  score: count,
  round: count,
  ticks: count,
  fault: v.optional(v.string()),
});

/** Returns the function that writes a job's episodes as lines of JSON. */
export function lineWriter(
  { game, rules, maxTicks, spec }: Job,
): (result: EpisodeResult) => string {
  const stored = withoutImplied(findStoredGame(game).ruleBook, rules);
  const terms = hashText(JSON.stringify([stored, maxTicks, spec.lag, spec.sticky]));
  return ({ seed, outcome, score, round, ticks, fault }) => {
    const ending = outcome === "playing" ? "truncated" : outcome;
    const line = {
      version: 1,
      game,
      bot: spec.name,
      terms,
      seed,
      outcome: ending,
      score,
      round,
      ticks,
      fault,
    };
    return `${JSON.stringify(line)}\n`;
  };
}

const SEEDS_PER_WORD = 32;

interface Run {
  readonly game: string;
  readonly bot: string;
  readonly terms: string;
  readonly source: string;
  readonly tally: Tally;
  /** A bit for each seed met, in words of 32. */
  readonly seen: Map<number, number>;
  repeatedSeeds: number;
}

/** Joins the lines of any number of files into one run for each game. */
export class Report {
  readonly runs = new Map<string, Run>();

  /** `source` names the file, for the message if a later one does not match it. */
  add(text: string, source: string): void {
    const { game, bot, terms, outcome, ...result } = validate(Line, parseJson(text));
    const run = this.runs.get(game) ??
      { game, bot, terms, source, tally: new Tally(), seen: new Map(), repeatedSeeds: 0 };
    this.runs.set(game, run);
    if (terms !== run.terms) {
      throw new InputError(
        `its rules, --max-ticks, --lag or --sticky differ from those in ${run.source}`,
      );
    }
    if (bot !== run.bot) {
      throw new InputError(
        `its bot is ${bot}, and the one in ${run.source} is ${run.bot}; use compare`,
      );
    }
    const word = Math.floor(result.seed / SEEDS_PER_WORD);
    const bit = 1 << result.seed % SEEDS_PER_WORD;
    const bits = run.seen.get(word) ?? 0;
    run.seen.set(word, bits | bit);
    if (bits & bit) run.repeatedSeeds++;
    else run.tally.add({ ...result, outcome: outcome === "truncated" ? "playing" : outcome });
  }
}
