// Finds and prints each ladder of ghosts: deno run bench/ladders.ts [SEEDS] [GAME [PRESET]]
// SEEDS is a count or a range, as in 200-399, and GAME may be a list with commas.
// With --allow-write, it also puts the ladders into ui/ladders.json, which the menus follow.
import { mean } from "../bots/statistics.ts";
import { type Setup, setUpPlay } from "../engine/setup.ts";
import { ALL_GAMES, findGame } from "../games/list.ts";
import { botRun } from "../ui/play/ghost.ts";
import { seedsOf } from "./seeds.ts";
import LADDERS from "../ui/ladders.json" with { type: "json" };

/** What a lag costs the expert differs from game to game, so each gets the lags that suit it. */
const LAGS = [8, 16, 20, 24, 28, 32, 36, 40, 44, 48, 64, 96];
const MAX_STEPS = 4;
/** A lagged expert's mean is at least this many times that of the rung below, and so is the next. */
const LEAST_RISE = 1.1;

const [seeds = "40", ids, onlyPreset] = Deno.args;
const FILE = new URL("../ui/ladders.json", import.meta.url);
const ladders: Record<string, Record<string, string[]>> = structuredClone(LADDERS);

interface Rung {
  readonly bot: string;
  readonly score: number;
}

function measure(bot: string, setup: Setup): Rung {
  return { bot, score: mean(seedsOf(seeds).map((seed) => botRun(bot, setup, seed).result.score)) };
}

/** From `casual` to the expert, in steps as even as the lags allow. */
function findLadder(setup: Setup): Rung[] {
  const [casual, expert] = ["casual", "expert"].map((bot) => measure(bot, setup));
  if (casual.score >= expert.score) return [expert];
  const lagged: Rung[] = [];
  for (const lag of setup.game.turns ? [] : LAGS) {
    const rung = measure(`expert@${lag}`, setup);
    if (rung.score < casual.score * LEAST_RISE) break;
    if (rung.score * LEAST_RISE <= expert.score) lagged.push(rung);
  }
  const rungs = [casual];
  for (let steps = MAX_STEPS; steps > 1; steps--) {
    const below = rungs[rungs.length - 1].score;
    const wanted = below * (expert.score / below) ** (1 / steps);
    const miss = ({ score }: Rung): number => Math.abs(Math.log(score / wanted));
    const higher = lagged.filter(({ score }) => score >= below * LEAST_RISE);
    rungs.push(...higher.sort((a, b) => miss(a) - miss(b)).slice(0, 1));
  }
  return [...rungs, expert];
}

for (const game of ids?.split(",").map((id) => findGame(id)) ?? ALL_GAMES) {
  for (const preset of onlyPreset ? [onlyPreset] : Object.keys(game.presets)) {
    const rungs = findLadder(setUpPlay(game, preset));
    (ladders[game.id] ??= {})[preset] = rungs.map(({ bot }) => bot);
    const cells = rungs.map(({ bot, score }) => `${bot} ${Math.round(score)}`);
    console.log(`${game.id}, ${preset}: ${cells.join(", ")}`);
  }
}
if (Deno.permissions.querySync({ name: "write" }).state === "granted") {
  // A ladder to a line, as the formatter has it.
  const text = JSON.stringify(ladders, null, 2)
    .replace(/\[\s+([^\]]+?)\s+\]/g, (_, bots) => `[${bots.replace(/\s+/g, " ")}]`);
  Deno.writeTextFileSync(FILE, `${text}\n`);
}
