// The inside of a host: one user's bot, and the game that it plays.
import { type AsyncBot, handicapped } from "../../env/bots.ts";
import { playAsyncEpisode } from "../../env/episode.ts";
import { BotFault, botInfo, supervise, type UserBot } from "../../env/user_bot.ts";
import { describeError } from "../../storage/game_files.ts";
import { readLines } from "../../storage/lines.ts";
import { fromBase64 } from "../base64.ts";
import { ExecBot } from "../bots/exec_bot.ts";
import { loadModuleBot } from "../bots/module_bot.ts";
import { programOf } from "../bots/programs.ts";
import { captureConsole } from "../console.ts";
import { type Job, layTable, type Table } from "../job.ts";
import { answer } from "../remote.ts";
import { MAX_MESSAGE_LENGTH, say, send } from "./messages.ts";
import { CALLS, RESTING, startWatchdog, TICK } from "./watchdog.ts";

const closing = new AbortController();
let mark: string;
let table: Table;
let bot: AsyncBot;
let maxTicks: number;
let pulse: Int32Array = new Int32Array(2);
let program: ExecBot | undefined;
let scratch: string | undefined;

/** What a host does when asked: whole episodes, or single answers for a game on the screen. */
export const SERVICES = {
  async prepare(job: Job): Promise<true> {
    maxTicks = job.maxTicks;
    const isModule = job.spec.kind === "module";
    if (isModule) pulse = startWatchdog(mark, job.spec);
    table = await layTable(job);
    const loaded = await (isModule ? loadModule : loadProgram)(job).catch((cause) => {
      throw new BotFault(0, cause);
    });
    bot = handicapped(supervise(loaded, table.setup), job.spec);
    return true;
  },

  async play(from: number, count: number): Promise<void> {
    for (let seed = from; seed < from + count; seed++) {
      beat(0);
      const result = await playAsyncEpisode(table.game, bot, seed, maxTicks);
      beat(RESTING);
      send(mark, { played: table.complete(result) });
    }
  },

  async act(snapshot: string, newSeed?: number | null): Promise<number> {
    if (program) program.awaitsPrints = true;
    table.simulation.load(fromBase64(snapshot));
    beat(0);
    try {
      if (typeof newSeed === "number") bot.reset?.(newSeed);
      return await bot.act(table.simulation.observe());
    } finally {
      beat(RESTING);
    }
  },
};

function beat(tick: number): void {
  pulse[CALLS]++;
  pulse[TICK] = tick;
}

async function loadProgram({ spec, record }: Job): Promise<UserBot> {
  const command = await programOf(spec, () => scratch = Deno.makeTempDirSync(), closing.signal);
  const exec = program = new ExecBot(spec, command, botInfo(table.setup, spec.lag), print);
  await exec.start();
  exec.awaitsPrints = record;
  return exec;
}

async function loadModule({ spec }: Job): Promise<UserBot> {
  const { setup, simulation } = table;
  const module = await loadModuleBot(spec.source, botInfo(setup, spec.lag), setup, simulation);
  return {
    ...module,
    act(observation, features, tick): unknown {
      pulse[TICK] = tick;
      return module.act(observation, features, tick);
    },
  };
}

function print(text: string): void {
  table?.print(text);
  try {
    say(text);
  } catch {
    // The arcade has gone, which the end of the input is about to show.
  }
}

/** Answers calls until its input ends, and then leaves nothing behind. */
export async function hostBot(ownMark: string): Promise<void> {
  mark = ownMark;
  // One stream keeps prints in their order, and ahead of the answer.
  captureConsole(print);
  // When these arrive is a matter of timing, so they are shown and cost no episode.
  for (const type of ["error", "unhandledrejection"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      const { error, reason } = event as ErrorEvent & PromiseRejectionEvent;
      print(`Uncaught ${describeError(error ?? reason)}\n`);
    });
  }
  for await (const line of readLines((buffer) => Deno.stdin.read(buffer), MAX_MESSAGE_LENGTH)) {
    answer(SERVICES, JSON.parse(line)).then((reply) => send(mark, reply));
  }
  closing.abort();
  await program?.close();
  if (scratch) Deno.removeSync(scratch, { recursive: true });
  Deno.exit();
}
