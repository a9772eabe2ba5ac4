import { Command } from "commander";
import { botsOf, BUILT_IN_BOTS } from "../../bots/built_in.ts";
import { plainArrays } from "../../encoding/json.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { listRules, ruleValue } from "../../engine/rules.ts";
import { infoOf } from "../../engine/setup.ts";
import { EnvConfig } from "../../env/config.ts";
import { Env } from "../../env/env.ts";
import type { EnvOptions } from "../../env/options.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { envOptionsOf, STAGE_OPTIONS, stageOfId } from "../../headless/suite/stages.ts";
import { table } from "../../headless/text/tables.ts";
import { fieldsOf } from "../../starters/mod.ts";
import { loadGame } from "../../storage/game_files.ts";
import { ABOUT_BOT } from "../bot_flags.ts";
import { withExamples } from "../options.ts";
import { print } from "../output.ts";

const SAMPLE_ITEMS = 2;

export const list: Command = new Command("list")
  .description("list the games, or one game's actions, presets, observation and rules")
  .argument("[game]", "a game's id, course code or PATH/mod.ts, or a stage such as suite-boss-v2")
  .option("--preset <name>", "give the rules, observation and features of this preset")
  .option("--json", "print JSON")
  .action(async (name: string | undefined, options: { preset?: string; json?: boolean }) => {
    if (name === undefined && options.preset !== undefined) {
      throw new InputError("--preset needs a game, as in: arcade list coins --preset hard");
    }
    const listed = name === undefined ? undefined : await find(name, options.preset);
    if (!options.json) return print(listed ? describe(listed) : overview());
    const facts = listed
      ? factsOf(listed)
      : { games: ALL_GAMES.map((game) => factsOf({ game })), bots: BUILT_IN_BOTS };
    print(JSON.stringify(facts, plainArrays));
  });

withExamples(list, "list", "list boss --preset hard", "list suite-boss-v2", "list oregon --json");

/** A game, and the options of the env that is described. */
interface Listed {
  readonly game: Game;
  readonly options?: EnvOptions<unknown>;
}

async function find(name: string, preset: string | undefined): Promise<Listed> {
  const stage = stageOfId(name);
  if (!stage) return { game: await loadGame(name), options: { preset } };
  const options = preset === undefined ? envOptionsOf(stage) : { ...STAGE_OPTIONS, preset };
  return { game: stage.setup.game, options };
}

function paceOf({ turns }: Game): string {
  return turns ? "turns" : "60 Hz";
}

function factsOf({ game, options = {} }: Listed): object {
  const config = new EnvConfig(game, options);
  const { setup, maxTicks, frameSkip, sticky, features } = config;
  const { id, title, course, presets } = game;
  const env = new Env(game, {}, config);
  const rules = listRules(game.ruleBook).map((
    [name, { accepts: _, ...rule }],
  ) => [name, { ...rule, value: ruleValue(setup.rules, name) }]);
  return {
    id,
    title,
    course,
    pace: paceOf(game),
    bots: botsOf(game),
    actions: env.actions,
    presets,
    preset: setup.preset,
    maxTicks,
    frameSkip,
    sticky,
    featureCount: env.featureCount,
    featureNames: env.featureNames,
    featureMeanings: features.meanings,
    observation: env.observe(),
    meanings: game.meanings,
    rules: Object.fromEntries(rules),
  };
}

function overview(): string {
  const rows = ALL_GAMES.map((game) => {
    const { id, title, course = "", presets } = game;
    return [id, title, course, paceOf(game), Object.keys(presets).join(", ")];
  });
  return `${table(["Game", "Title", "Course", "Pace", "Presets"], rows)}\n\n` +
    `Bots: ${ABOUT_BOT}\n` +
    "For a game's actions, observation and rules: arcade list GAME";
}

function describe({ game, options = {} }: Listed): string {
  const config = new EnvConfig(game, options);
  const { setup, maxTicks, frameSkip, sticky } = config;
  const { preset } = setup;
  const env = new Env(game, {}, config);
  const steps = frameSkip > 1 ? `\nA step is ${frameSkip} ticks, and sticky is ${sticky}` : "";
  const presets = Object.entries(game.presets).map(([name, { about }]) => [name, about]);
  const rules = listRules(game.ruleBook).map((
    [name, rule],
  ) => [name, String(ruleValue(setup.rules, name)), rule.expects, rule.about]);
  const fields = fieldsOf(env.observe() as object)
    .map(([name, , value]) => [name, sample(value), game.meanings[name] ?? ""]);
  return [
    `${game.title} (${game.id}, ${paceOf(game)}), preset ${preset}\n${infoOf(setup).idea}`,
    `Bots: ${
      botsOf(game).join(", ")
    }\nEpisodes are cut off at ${maxTicks} ticks. Features: ${env.featureCount}${steps}`,
    `Actions: ${env.actions.map((action, i) => `${i} ${action}`).join(", ")}`,
    table(["Preset", "About"], presets),
    table(
      ["Observation", "At first", "Meaning"],
      fields,
    ),
    describeFeatures(config),
    table(["Rule", "Value", "Range", "About"], rules),
  ].join("\n\n");
}

/** A row for each field, with the names of its features in short. */
function describeFeatures({ featureNames, features: { meanings } }: EnvConfig): string {
  const rows: string[][] = [];
  for (let first = 0, end = 1; first < featureNames.length; first = end++) {
    const [field] = featureNames[first].split(".");
    while (featureNames[end]?.startsWith(`${field}.`)) end++;
    const places = end - first > 1 ? `${first} to ${end - 1}` : `${first}`;
    rows.push([places, abridge(featureNames.slice(first, end)), meanings?.[field] ?? ""]);
    for (const [name, meaning] of Object.entries(meanings ?? {})) {
      if (name.startsWith(`${field}.`)) {
        rows.push(["", `  ${name.slice(field.length + 1)}`, meaning]);
      }
    }
  }
  return table([
    "Feature",
    "Name",
    meanings ? "Meaning, before it is scaled to lie from -1 to 1" : "",
  ], rows);
}

/** "a.0.x", "a.0.y", "a.1.x" and "a.1.y" become "a.{0..1}.{x,y}", as a shell would write them. */
function abridge(names: readonly string[]): string {
  const split = names.map((name) => name.split("."));
  const braces = (words: string[]): string => {
    const numbers = words.filter((word) => /^\d+$/.test(word));
    const range = numbers.length > 1 ? [`${numbers[0]}..${numbers.at(-1)}`] : numbers;
    return words.length > 1
      ? `{${[...words.filter((word) => !/^\d+$/.test(word)), ...range]}}`
      : words[0];
  };
  return split[0].map((_, i) => braces([...new Set(split.map((parts) => parts[i]))])).join(".");
}

function sample(value: unknown): string {
  if (typeof value !== "object") return JSON.stringify(value);
  if (!ArrayBuffer.isView(value)) return "";
  const items = Array.from(value as Float64Array, (item) => Number(item.toFixed(2)));
  const more = items.length > SAMPLE_ITEMS ? `, ... ${items.length} in all` : "";
  return `[${items.slice(0, SAMPLE_ITEMS).join(", ")}${more}]`;
}
