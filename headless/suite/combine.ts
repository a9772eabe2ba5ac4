// Joins the results of several training runs into one figure.
import * as v from "valibot";
import { mean } from "../../bots/statistics.ts";
import { InputError } from "../../engine/errors.ts";
import { parseJson, validate } from "../../env/json.ts";
import { readFile } from "../../storage/files.ts";
import { type Figure, figureOf, normalise } from "./result.ts";
import { EPISODES, findStage, STAGE_NAMES, SUITE_ID } from "./stages.ts";

const MAX_RESULT_BYTES = 4 * 1024 * 1024;
const MIN_RUNS = 2;

/** Runs that differ in any of these are of different agents. */
const Terms = v.object({
  saw: v.string(),
  usedModel: v.boolean(),
  lag: v.number(),
  episodes: v.number(),
  frameStack: v.optional(v.number()),
  pixelsPerCell: v.optional(v.number()),
});

const Stored = v.object({
  game: v.literal(SUITE_ID),
  ...Terms.entries,
  stages: v.array(v.object({
    game: v.picklist(STAGE_NAMES),
    progress: v.pipe(v.array(v.number()), v.nonEmpty()),
  })),
});

export interface Combined extends Figure, v.InferOutput<typeof Terms> {
  readonly game: typeof SUITE_ID;
  readonly version: 2;
  readonly standard: boolean;
  readonly stages:
    readonly (Figure & { readonly game: string; readonly runs: readonly number[] })[];
}

/** A result may hold any of the stages. The interval draws each stage's runs anew, as rliable does. */
export function combineResults(paths: readonly string[], note: (text: string) => void): Combined {
  const results = paths.map((path) =>
    readFile(path, MAX_RESULT_BYTES, (text) => validate(Stored, parseJson(text)))
  );
  const terms = v.parse(Terms, results[0]);
  for (const name of Object.keys(Terms.entries) as (keyof typeof terms)[]) {
    const other = results.findIndex((result) => result[name] !== terms[name]);
    if (other < 0) continue;
    const [first, second] = [0, other].map((i) => `${results[i][name] ?? "unset"} in ${paths[i]}`);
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
        `two runs played ${game} exactly alike; if one was given twice, the interval is too narrow`,
      );
    }
    const runs = played.map((progress) => normalise(mean(progress), findStage(game)));
    return { game, ...figureOf([runs]), runs };
  });
  if (stages.length === 0) throw new InputError("the results hold no stage");
  const standard = stages.length === STAGE_NAMES.length && terms.episodes === EPISODES &&
    terms.lag === 0;
  const total = figureOf(stages.map(({ runs }) => runs));
  return { game: SUITE_ID, version: 2, ...terms, standard, ...total, stages };
}
