import { Command } from "commander";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { listRules, ruleValue } from "../../engine/rules.ts";
import { botsOf, BUILT_IN_BOTS } from "../../env/bots.ts";
import { Env } from "../../env/env.ts";
import { plainArrays } from "../../env/json.ts";
import { infoOf, maxTicksOf, type Setup, setUp } from "../../env/setup.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { table } from "../../headless/text/tables.ts";
import { loadGame } from "../../storage/game_files.ts";
import { ABOUT_BOT } from "../bot_flags.ts";
import { withExamples } from "../options.ts";
import { print } from "../output.ts";

const SAMPLE_ITEMS = 2;

export const list: Command = new Command("list")
  .description("list the games, or one game's actions, presets, observation and rules")
  .argument("[game]", "a game's id, course code or PATH/mod.ts")
  .option("--preset <name>", "give the rules, observation and features of this preset")
  .option("--json", "print JSON")
  .action(async (name: string | undefined, options: { preset?: string; json?: boolean }) => {
    if (name === undefined && options.preset !== undefined) {
      throw new InputError("--preset needs a game, as in: arcade list coins --preset hard");
    }
    const setup = name === undefined ? undefined : setUp(await loadGame(name), options.preset);
    if (!options.json) return print(setup ? describe(setup) : overview());
    const facts = setup
      ? factsOf(setup)
      : { games: ALL_GAMES.map((game) => factsOf(setUp(game))), bots: BUILT_IN_BOTS };
    print(JSON.stringify(facts, plainArrays));
  });

withExamples(list, "list", "list boss --preset hard", "list oregon --json");

function paceOf({ turns }: Game): string {
  return turns ? "turns" : "60 Hz";
}

function factsOf(setup: Setup): object {
  const { game, preset } = setup;
  const { id, title, course, actions, presets } = game;
  const env = new Env(game, { preset });
  const rules = listRules(game.ruleBook).map((
    [name, { accepts: _, ...rule }],
  ) => [name, { ...rule, value: ruleValue(setup.rules, name) }]);
  return {
    id,
    title,
    course,
    pace: paceOf(game),
    bots: botsOf(game),
    actions,
    presets,
    preset,
    maxTicks: maxTicksOf(setup),
    featureCount: env.featureCount,
    observation: env.observe(),
    meanings: game.meanings,
    rules: Object.fromEntries(rules),
  };
}

function overview(): string {
  const rows = ALL_GAMES.map((
    game,
  ) => [
    game.id,
    game.title,
    game.course ?? "",
    paceOf(game),
    Object.keys(game.presets).join(", "),
  ]);
  return `${table(["Game", "Title", "Course", "Pace", "Presets"], rows)}\n\n` +
    `Bots: ${ABOUT_BOT}\n` +
    "For a game's actions, observation and rules: arcade list GAME";
}

function describe(setup: Setup): string {
  const { game, preset } = setup;
  const env = new Env(game, { preset });
  const presets = Object.entries(game.presets).map(([name, { about }]) => [name, about]);
  const rules = listRules(game.ruleBook).map((
    [name, rule],
  ) => [name, String(ruleValue(setup.rules, name)), rule.expects, rule.about]);
  return [
    `${game.title} (${game.id}, ${paceOf(game)}), preset ${preset}\n${infoOf(setup).idea}`,
    `Bots: ${botsOf(game).join(", ")}\nEpisodes are cut off at ${
      maxTicksOf(setup)
    } ticks. Features: ${env.featureCount}`,
    `Actions: ${game.actions.map((action, i) => `${i} ${action}`).join(", ")}`,
    table(["Preset", "About"], presets),
    table(
      ["Observation", "At first", "Meaning"],
      sample(env.observe() as object, "").map((row) => [...row, game.meanings[row[0]] ?? ""]),
    ),
    table(["Rule", "Value", "Range", "About"], rules),
  ].join("\n\n");
}

function sample(observation: object, prefix: string): string[][] {
  return Object.entries(observation).flatMap(([name, value]) => {
    if (typeof value !== "object") return [[prefix + name, JSON.stringify(value)]];
    if (!ArrayBuffer.isView(value)) {
      return [[prefix + name, ""], ...sample(value, `${prefix}${name}.`)];
    }
    const items = Array.from(value as Float64Array, (item) => Number(item.toFixed(2)));
    const more = items.length > SAMPLE_ITEMS ? `, ... ${items.length} in all` : "";
    return [[prefix + name, `[${items.slice(0, SAMPLE_ITEMS).join(", ")}${more}]`]];
  });
}
