// Prints the table of baselines: deno run bench/baselines.ts [SEEDS] [GAME [PRESET [BOT]]]
// SEEDS is a count or a range, as in 200-399, and GAME may be a list with commas.
// With --allow-write, it also puts the mean scores into common/baselines.json, which grades follow.
import { createBot } from "../bots/built_in.ts";
import { type EpisodeResult, playEpisode } from "../bots/episode.ts";
import { mean } from "../bots/statistics.ts";
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import type { Bot } from "../engine/bot.ts";
import { type Setup, setUp } from "../engine/setup.ts";
import { Env } from "../env/env.ts";
import { ALL_GAMES, findGame } from "../games/list.ts";
import { seedsOf } from "./seeds.ts";
import BASELINES from "../common/baselines.json" with { type: "json" };

const [seeds = "200", ids, onlyPreset, onlyBot] = Deno.args;
const bots = onlyBot ? [onlyBot] : ["random", "casual", "expert"];
/** The bot whose pace is shown. */
const pacer = onlyBot ?? "casual";

const FILE = new URL("../common/baselines.json", import.meta.url);
const means: Record<string, Record<string, Record<string, number>>> = structuredClone(BASELINES);

interface Result extends EpisodeResult {
  /** The most ticks in a row without a point. */
  readonly dryTicks: number;
}

function play(setup: Setup, name: string): Result[] {
  const env = new Env(setup.game, setup);
  const bot = createBot(name, setup);
  return seedsOf(seeds).map((seed) => {
    let [score, stretch, dryTicks] = [0, 0, 0];
    const watched: Bot = {
      reset: (seed) => bot.reset?.(seed),
      act(seen): number {
        stretch = env.score > score ? 1 : stretch + 1;
        score = env.score;
        dryTicks = Math.max(dryTicks, stretch);
        return bot.act(seen);
      },
    };
    return { ...playEpisode(env, watched, seed), dryTicks };
  });
}

const isWon = ({ outcome }: Result): boolean => outcome === "won";
const meanScore = (results: Result[]): number => Math.round(mean(results.map((r) => r.score)));

function describe(results: Result[], endless: boolean): string {
  const wins = `${(100 * results.filter(isWon).length / results.length).toFixed(1)}%`;
  const minutes = mean(results.map(({ ticks }) => ticks)) / TICKS_PER_SECOND / 60;
  const cutOff = results.filter(({ outcome }) => outcome === "playing").length;
  return [
    endless ? `${minutes.toFixed(1)} min` : wins,
    meanScore(results).toLocaleString("en"),
    ...cutOff > 0 ? [`${cutOff} cut off`] : [],
  ].join(", ");
}

function medianSeconds(ticks: readonly number[]): string {
  if (ticks.length === 0) return "";
  const sorted = ticks.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  return `${Math.round(median / TICKS_PER_SECOND)} s`;
}

/** How long a win takes, and the longest stretch without a point. */
function describePace(results: Result[]): string[] {
  return [results.filter(isWon).map(({ ticks }) => ticks), results.map(({ dryTicks }) => dryTicks)]
    .map(medianSeconds);
}

function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

const heads = ["Game", "Preset", ...bots.map((bot) => `\`${bot}\``), "A win", "No point"];
printRow(heads);
printRow(heads.map(() => "---"));
for (const game of ids?.split(",").map((id) => findGame(id)) ?? ALL_GAMES) {
  for (const preset of onlyPreset ? [onlyPreset] : Object.keys(game.presets)) {
    const setup = setUp(game, preset);
    const played = bots.map((name) => play(setup, name));
    const row = (means[game.id] ??= {})[preset] ??= {};
    bots.forEach((name, i) => row[name] = meanScore(played[i]));
    printRow([
      `\`${game.id}\``,
      `\`${preset}\``,
      ...played.map((results) => describe(results, setup.rules.rounds === 0)),
      ...game.turns ? ["", ""] : describePace(played[bots.indexOf(pacer)]),
    ]);
  }
}
if (Deno.permissions.querySync({ name: "write" }).state === "granted") {
  Deno.writeTextFileSync(FILE, `${JSON.stringify(means, null, 2)}\n`);
}
