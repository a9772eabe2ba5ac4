// Measures the baselines of `arcade sim suite` on today's presets and experts, and stores them:
//   deno run --allow-write bench/suite_baselines.ts VERSION && deno fmt headless/suite
// Once a version is released, its figures are fixed: give the next one a new number.
// It also prints the table of docs/research.md.
import { estimate, mean, showShare } from "../bots/statistics.ts";
import { withoutImplied } from "../engine/rules.ts";
import { createBot } from "../env/bots.ts";
import { playEpisode } from "../env/episode.ts";
import { checkInteger, maxTicksOf, setUp } from "../env/setup.ts";
import { STAGES } from "../games/gambit/stages.ts";
import { normalise, SUITE, SUITE_PRESET } from "../headless/suite/baselines.ts";

const BOTS = ["random", "casual", "expert"];
const FILE = new URL("../headless/suite/baselines.json", import.meta.url);

const version = checkInteger("VERSION", Number(Deno.args[0]), SUITE.version, 999);
const { seed, episodes, sticky } = SUITE;

console.log(
  `| Stage | ${BOTS.map((bot) => `\`${bot}\``).join(" | ")} |\n| --- | --- | --- | --- |`,
);
const measured = STAGES.map((game) => {
  const setup = setUp(game, SUITE_PRESET);
  const [simulation, maxTicks] = [game.create(setup.rules), maxTicksOf(setup)];
  const scores = BOTS.map((name) => {
    const bot = createBot(name, setup, { lag: 0, sticky });
    const play = (_: unknown, i: number): number =>
      playEpisode(simulation, bot, seed + i, maxTicks).score;
    return Array.from({ length: episodes }, play);
  });
  const means = scores.map(mean);
  const figures = means.map((score) => Math.round(score).toLocaleString("en"));
  console.log(`| \`${game.id}\` | ${figures.join(" | ")} |`);
  const [random, , expert] = means;
  const rules = withoutImplied(game.ruleBook, setup.rules);
  return { scores, stage: { game: game.id, maxTicks, random, expert, rules } };
});

const totals = BOTS.map((_, bot) => {
  const { iqm, interval } = estimate(
    measured.map(({ scores, stage }) => scores[bot].map((score) => normalise(score, stage))),
  );
  return `${showShare(iqm)} (${interval.map(showShare).join(" to ")})`;
});
console.log(`| The suite | ${totals.join(" | ")} |`);

const stages = measured.map(({ stage }) => stage);
Deno.writeTextFileSync(FILE, JSON.stringify({ version, seed, episodes, sticky, stages }));
