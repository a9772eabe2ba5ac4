/// <reference lib="webworker" />
// Plays a bot's games away from the page, where an endless loop can be ended.
import { andThen, type AsyncBot, createBot } from "../../bots/built_in.ts";
import { playAsyncEpisode } from "../../bots/episode.ts";
import { botInfo, supervise } from "../../bots/user_bot.ts";
import { messageOf } from "../../engine/errors.ts";
import type { Game, Simulation } from "../../engine/game.ts";
import { maxTicksOf, type Setup, setUp } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { MAX_PRINTED_IN_A_TICK } from "../../replay/prints.ts";
import { loadJavaScript } from "./javascript.ts";
import type { Job, Report } from "./messages.ts";
import { loadPython, startPython } from "./python.ts";

/** Ticks are sent in bundles this far apart, which also tell the page that the bot is alive. */
const REPORT_MS = 50;

const report = (message: Report): void => postMessage(message);

let unsent = { actions: [] as number[], prints: [] as [number, string][] };
let printed = "";
let tick = 0;
let reportedAt = 0;

function print(text: string): void {
  if (printed.length < MAX_PRINTED_IN_A_TICK) {
    printed = (printed + text).slice(0, MAX_PRINTED_IN_A_TICK);
  }
}

function keepPrinted(): void {
  if (printed !== "") unsent.prints.push([tick, printed]);
  printed = "";
}

function sendTicks(): void {
  keepPrinted();
  report({ kind: "ticks", ...unsent });
  unsent = { actions: [], prints: [] };
  reportedAt = performance.now();
}

function keepAction(action: number): number {
  keepPrinted();
  unsent.actions.push(action);
  tick++;
  if (performance.now() - reportedAt > REPORT_MS) sendTicks();
  return action;
}

async function loadBot(
  { bot, python }: Job,
  setup: Setup,
  simulation: Simulation,
): Promise<AsyncBot> {
  if ("builtIn" in bot) return createBot(bot.builtIn, setup);
  const info = botInfo(setup, 0);
  // The page starts its watch on the bot with the first report.
  sendTicks();
  if (bot.language === "js") {
    return supervise(await loadJavaScript(bot.code, info, setup, simulation, print), setup);
  }
  const runner = await startPython(python, print, () => report({ kind: "starting python" }));
  sendTicks();
  return supervise(loadPython(runner, bot.code, info), setup);
}

async function play(job: Job): Promise<string | undefined> {
  const game: Game = job.script ? (await import(job.script)).default : findGame(job.game);
  const setup = setUp(game, job.preset);
  const simulation = game.create(setup.rules);
  const bot = await loadBot(job, setup, simulation);
  const recorded: AsyncBot = {
    reset: (seed) => bot.reset?.(seed),
    act: (observation) => andThen(bot.act(observation), keepAction),
  };
  for (let seed = job.from; seed < job.from + job.count; seed++) {
    const result = await playAsyncEpisode(simulation, recorded, seed, maxTicksOf(setup));
    sendTicks();
    tick = 0;
    report({ kind: "played", result: { ...result, cause: simulation.cause || undefined } });
    // Every other game would most likely wait as long.
    if (result.fault?.startsWith("it did not answer")) return result.fault;
  }
  return undefined;
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  const failure = await play(data).catch(messageOf);
  sendTicks();
  tick = 0;
  report({ kind: "done", failure });
});
