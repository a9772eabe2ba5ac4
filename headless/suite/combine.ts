// Joins the results of several training runs into one figure.
import { resolve } from "node:path";
import * as v from "valibot";
import { mean } from "../../bots/statistics.ts";
import { parseJson, validate } from "../../encoding/json.ts";
import { InputError } from "../../engine/errors.ts";
import { readFile, stat } from "../../storage/files.ts";
import { holds } from "../../storage/outputs.ts";
import { capped, type Figure, figureOf, isStandard, normalise } from "./result.ts";
import { findStage, FIRST_SEED, PRESET, STAGE_NAMES, SUITE_ID } from "./stages.ts";

const MAX_RESULT_BYTES = 4 * 1024 * 1024;
const MIN_RUNS = 2;

/** Runs that differ in any of these are of different agents. */
const Conditions = v.object({
  saw: v.string(),
  usedModel: v.boolean(),
  lag: v.number(),
  episodes: v.number(),
  seed: v.optional(v.number(), FIRST_SEED),
  preset: v.optional(v.string(), PRESET),
  frameStack: v.optional(v.number()),
  pixelsPerCell: v.optional(v.number()),
});

const Stored = v.object({
  game: v.literal(SUITE_ID),
  bot: v.string(),
  ...Conditions.entries,
  stages: v.array(v.object({
    game: v.picklist(STAGE_NAMES),
    progress: v.pipe(v.array(v.number()), v.nonEmpty()),
  })),
});

export interface Combined extends Figure, v.InferOutput<typeof Conditions> {
  readonly game: typeof SUITE_ID;
  readonly version: 2;
  /** The names that the runs have. */
  readonly bots: readonly string[];
  readonly standard: boolean;
  readonly stages: readonly CombinedStage[];
}

/** In its figure each run counts for at most 1, as it does in that run's own. */
interface CombinedStage extends Figure {
  readonly game: string;
  /** The mean of `runs`, which are not capped. */
  readonly normalised: number;
  readonly runs: readonly number[];
}

/** Whether a file holds a result. It leaves a pipe alone, since reading would consume it. */
export function holdsResult(path: string): boolean {
  const { isFile = false, size = 0 } = stat(path) ?? {};
  return isFile && size <= MAX_RESULT_BYTES &&
    readFile(path, MAX_RESULT_BYTES, (text) => /"game":\s*"suite-v2"/.test(text));
}

/** A file holds one result, or a list of them. */
function readResults(path: string): (v.InferOutput<typeof Stored> & { path: string })[] {
  return readFile(
    path,
    MAX_RESULT_BYTES,
    (text) => [parseJson(text)].flat().map((result) => ({ ...validate(Stored, result), path })),
  );
}

/** A result may hold any of the stages. The interval draws each stage's runs anew, as rliable does. */
export function combineResults(paths: readonly string[], note: (text: string) => void): Combined {
  const log = paths.find((path) => holds(path, "log"));
  if (log) throw new InputError(`${log} is a log, which cannot be joined with results`);
  // A file that two patterns both match is one run, and twice would narrow the interval.
  const files = new Map(paths.map((path) => [resolve(path), path]));
  const results = [...files.values()].flatMap(readResults);
  if (results.length === 0) throw new InputError("there is no result in those files");
  const bots = [...new Set(results.map(({ bot }) => bot))];
  if (bots.length > 1) note(`these are taken as runs of one agent: ${bots.join(", ")}`);
  const conditions = v.parse(Conditions, results[0]);
  for (const name of Object.keys(Conditions.entries) as (keyof typeof conditions)[]) {
    const other = results.findIndex((result) => result[name] !== conditions[name]);
    if (other < 0) continue;
    const [first, second] = [0, other].map((i) =>
      `${results[i][name] ?? "unset"} in ${results[i].path}`
    );
    throw new InputError(`these are not runs of one agent: "${name}" is ${first}, and ${second}`);
  }
  const all = results.flatMap(({ stages }) => stages);
  const stages = STAGE_NAMES.flatMap((game) => {
    const played = all.filter((stage) => stage.game === game).map(({ progress }) => progress);
    if (played.length === 0) return [];
    if (played.length < MIN_RUNS) {
      throw new InputError(`an interval over runs needs ${MIN_RUNS} or more, and ${game} has one`);
    }
    if (new Set(played.map(String)).size < played.length) {
      note(
        `two runs played ${game} exactly alike; see that one is not a copy of the other`,
      );
    }
    const runs = played.map((progress) => normalise(mean(progress), findStage(game)));
    return { game, ...figureOf([runs.map(capped)]), normalised: mean(runs), runs };
  });
  if (stages.length === 0) throw new InputError("the results hold no stage");
  const standard = isStandard(stages.length, conditions);
  const total = figureOf(stages.map(({ runs }) => runs.map(capped)));
  return { game: SUITE_ID, version: 2, bots, ...conditions, standard, ...total, stages };
}
