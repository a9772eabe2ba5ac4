// Prints how each round treats the expert when it has about a person's reactions.
import type { Game } from "../engine/game.ts";
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import { botSeed, createBot } from "../env/bots.ts";
import { setUp } from "../env/setup.ts";
import { ALL_GAMES } from "../games/list.ts";

const SEEDS = 200;
const HUMAN = { lag: 15, sticky: 0.25 };

function measure(game: Game, round: number): string[] {
  const setup = setUp(game, undefined, { startRound: round });
  const simulation = game.create(setup.rules);
  const bot = createBot("expert", setup, HUMAN);
  const sum = { cleared: 0, healthLost: 0, ticks: 0, ticksLeft: 0 };
  for (let seed = 0; seed < SEEDS; seed++) {
    simulation.reset(seed);
    bot.reset?.(botSeed(seed));
    const [, , full] = simulation.vitals;
    let health = full;
    let ticksLeft = 0;
    while (simulation.outcome === "playing" && simulation.round === round) {
      const seen = simulation.observe() as { ticksLeft?: number };
      ticksLeft = seen.ticksLeft ?? 0;
      simulation.advance(bot.act(seen));
      if (simulation.round === round) health = simulation.vitals[2];
      sum.ticks++;
    }
    const missedTile = game.id === "tiles" && health < full;
    sum.cleared += Number(simulation.outcome !== "lost" && !missedTile);
    sum.healthLost += full - health;
    sum.ticksLeft += ticksLeft;
  }
  const seconds = (ticks: number): string => (ticks / SEEDS / TICKS_PER_SECOND).toFixed(0);
  const timed = game.id === "coins";
  return [
    `${(100 * sum.cleared / SEEDS).toFixed(1)}%`,
    timed ? "" : (sum.healthLost / SEEDS).toFixed(2),
    timed ? seconds(sum.ticksLeft) : "",
    seconds(sum.ticks),
  ];
}

console.log("| Stage | Round | Cleared | Health or lives lost | Seconds left | Seconds played |");
console.log("| --- | --- | --- | --- | --- | --- |");
for (const game of ALL_GAMES.filter(({ course }) => course)) {
  game.rounds.forEach((_, i) => {
    console.log(`| ${[`\`${game.id}\``, i + 1, ...measure(game, i + 1)].join(" | ")} |`);
  });
}
