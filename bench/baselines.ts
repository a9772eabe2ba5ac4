// Prints the table of baselines: deno run bench/baselines.ts [SEEDS] [GAME [PRESET [BOT]]]
// With --allow-write, it also puts the mean scores into parts/baselines.json, which grades follow.
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import { createBot } from "../env/bots.ts";
import { type EpisodeResult, playEpisode } from "../env/episode.ts";
import { maxTicksOf, setUp } from "../env/setup.ts";
import BASELINES from "../parts/baselines.json" with { type: "json" };
import { ALL_GAMES, findGame } from "../games/list.ts";

const [seeds = "200", id, onlyPreset, onlyBot] = Deno.args;
const bots = onlyBot ? [onlyBot] : ["random", "casual", "expert"];

const FILE = new URL("../parts/baselines.json", import.meta.url);
const means: Record<string, Record<string, Record<string, number>>> = structuredClone(BASELINES);

function describe(results: readonly EpisodeResult[], endless: boolean): string {
  const mean = (pick: (result: EpisodeResult) => number): number =>
    results.reduce((sum, result) => sum + pick(result), 0) / results.length;
  const wins = `${(100 * mean(({ outcome }) => Number(outcome === "won"))).toFixed(1)}%`;
  const minutes = `${(mean(({ ticks }) => ticks) / TICKS_PER_SECOND / 60).toFixed(1)} min`;
  const cutOff = results.filter(({ outcome }) => outcome === "playing").length;
  const score = Math.round(mean(({ score }) => score)).toLocaleString("en");
  return `${endless ? minutes : wins}, ${score}${cutOff > 0 ? `, ${cutOff} cut off` : ""}`;
}

console.log(`| Game | Preset | ${bots.map((bot) => `\`${bot}\``).join(" | ")} |`);
console.log(`| --- | --- |${" --- |".repeat(bots.length)}`);
for (const game of id ? [findGame(id)] : ALL_GAMES) {
  for (const preset of onlyPreset ? [onlyPreset] : Object.keys(game.presets)) {
    const setup = setUp(game, preset);
    const simulation = game.create(setup.rules);
    const cells = bots.map((name) => {
      const bot = createBot(name, setup);
      const play = (_: unknown, seed: number): EpisodeResult =>
        playEpisode(simulation, bot, seed, maxTicksOf(setup));
      const results = Array.from({ length: Number(seeds) }, play);
      const total = results.reduce((sum, { score }) => sum + score, 0);
      ((means[game.id] ??= {})[preset] ??= {})[name] = Math.round(total / results.length);
      return describe(results, setup.rules.rounds === 0);
    });
    console.log(`| \`${game.id}\` | \`${preset}\` | ${cells.join(" | ")} |`);
  }
}
if (Deno.permissions.querySync({ name: "write" }).state === "granted") {
  Deno.writeTextFileSync(FILE, `${JSON.stringify(means, null, 2)}\n`);
}
