// Searches for cheap wins among scripts that never read the observation, and prints the best.
// deno run bench/blind_scripts.ts GAME PRESET [SEEDS], where SEEDS is a count or a range.
import { playEpisode } from "../bots/episode.ts";
import type { StickControls } from "../engine/presentation.ts";
import { setUp } from "../engine/setup.ts";
import { Env } from "../env/env.ts";
import { findGame } from "../games/list.ts";
import { seedsOf } from "./seeds.ts";

type Way = readonly [dx: number, dy: number];

const [LEFT, RIGHT, UP, DOWN, STAY]: Way[] = [[-1, 0], [1, 0], [0, -1], [0, 1], [0, 0]];
const OPENINGS: Record<string, Way> = {
  "in place": STAY,
  "at the left": LEFT,
  "at the right": RIGHT,
  "at the top left": [-1, -1],
  "at the bottom right": [1, 1],
};
const LOOPS: Record<string, readonly Way[]> = {
  "sweeps across": [RIGHT, LEFT],
  "sweeps up and down": [DOWN, UP],
  "laps": [RIGHT, RIGHT, DOWN, LEFT, LEFT, UP],
  "zigzags": [[1, 1], [1, -1], [1, 1], [-1, -1], [-1, 1], [-1, -1]],
};
const LEG_TICKS = [5, 10, 20, 30, 45, 60, 75, 100, 150];
const OPENING_TICKS = 120;
/** The action key is down for the first number of ticks in each second one. */
const BUTTONS = [[0, 1], [1, 1], [1, 30], [60, 120]];
const FIRST_SEEDS = 4;
const FINALISTS = 6;

const [id, preset, range = "200"] = Deno.args;
const allSeeds = seedsOf(range);
const setup = setUp(findGame(id), preset);
const { stick, button } = setup.game.controls as StickControls;
const env = new Env(setup.game, setup);

const moves = [
  { name: "stands", loop: [STAY], leg: 1 },
  ...Object.entries(LOOPS).flatMap(([name, loop]) => LEG_TICKS.map((leg) => ({ name, loop, leg }))),
];
const scripts = Object.entries(OPENINGS).flatMap(([where, opening]) =>
  moves.flatMap(({ name, loop, leg }) =>
    (button ? BUTTONS : BUTTONS.slice(0, 1)).map(([down, period]) => ({
      name: `${name} ${where}, ${leg} ticks a leg, the key down ${down} ticks in ${period}`,
      action(tick: number): number {
        const isOpening = tick < OPENING_TICKS && opening !== STAY;
        const [dx, dy] = isOpening ? opening : loop[Math.floor(tick / leg) % loop.length];
        return stick.encode(dx, dy, tick % period < down);
      },
    }))
  )
);

function measure(
  script: (typeof scripts)[number],
  seeds: readonly number[],
): typeof script & Record<"wins" | "score", number> {
  let tick = 0;
  const bot = { reset: () => tick = 0, act: () => script.action(tick++) };
  const results = seeds.map((seed) => playEpisode(env, bot, seed));
  const count = seeds.length;
  const wins = results.filter(({ outcome }) => outcome === "won").length / count;
  return { ...script, wins, score: results.reduce((sum, { score }) => sum + score, 0) / count };
}

const finalists = scripts.map((script) => measure(script, allSeeds.slice(0, FIRST_SEEDS)))
  .sort((a, b) => b.wins - a.wins || b.score - a.score).slice(0, FINALISTS);
console.log(`The best of ${scripts.length} scripts, over ${allSeeds.length} seeds:`);
for (const { name, wins, score } of finalists.map((script) => measure(script, allSeeds))) {
  console.log(`wins ${(100 * wins).toFixed(1)}%, mean score ${Math.round(score)}: ${name}`);
}
