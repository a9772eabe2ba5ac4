// What runs in a Host: one user's bot, and the game that it plays.
import { type AsyncBot, handicapped } from "../../bots/built_in.ts";
import { playAsyncEpisode } from "../../bots/episode.ts";
import { adaptModule } from "../../bots/module.ts";
import { BotFault, botInfo, supervise, type UserBot } from "../../bots/user_bot.ts";
import { fromBase64 } from "../../encoding/base64.ts";
import { removeScratch } from "../../storage/files.ts";
import { describeError } from "../../storage/game_files.ts";
import { readLines } from "../../storage/lines.ts";
import { ExecBot } from "../bots/exec_bot.ts";
import { moduleFile } from "../bots/module_file.ts";
import { programOf } from "../bots/programs.ts";
import { captureConsole } from "../console.ts";
import { type Job, type PreparedJob, prepareJob } from "../job.ts";
import { answer } from "../remote.ts";
import { TERMS } from "../suite/stages.ts";
import { MAX_MESSAGE_LENGTH, send, writeStdout } from "./messages.ts";
import { CALLS, IDLE, startWatchdog, TICK } from "./watchdog.ts";

/** How often the arcade is told of the ticks played, which add to a bot's budget. */
const REPORT = { ticks: 32, milliseconds: 100 };

let prefix: string;
let prepared: PreparedJob;
let bot: AsyncBot;
let maxTicks: number;
let progress: Int32Array = new Int32Array(2);
let program: ExecBot | undefined;
let scratch: string | undefined;

/** What a host does when asked: whole episodes, or single answers for a game on the screen. */
export const SERVICES = {
  async prepare(job: Job): Promise<true> {
    maxTicks = job.maxTicks;
    const isModule = job.spec.kind === "module";
    if (isModule) progress = startWatchdog(prefix, job.spec);
    prepared = await prepareJob(job);
    const loaded = await (isModule ? loadModule : loadProgram)(job).catch((cause) => {
      throw new BotFault(0, cause);
    });
    const stepTicks = job.inSuite ? TERMS.frameSkip : 1;
    bot = countingTicks(handicapped(supervise(loaded, prepared.setup, stepTicks), job.spec));
    return true;
  },

  async play(from: number, count: number): Promise<void> {
    for (let seed = from; seed < from + count; seed++) {
      setProgress(0);
      const result = await playAsyncEpisode(prepared.game, bot, seed, maxTicks);
      setProgress(IDLE);
      send(prefix, { played: prepared.complete(result) });
    }
  },

  async act(snapshot: string, newSeed?: number | null): Promise<number> {
    if (program) program.awaitsPrints = true;
    prepared.simulation.load(fromBase64(snapshot));
    setProgress(0);
    try {
      if (typeof newSeed === "number") bot.reset?.(newSeed);
      return await bot.act(prepared.simulation.observe());
    } finally {
      setProgress(IDLE);
    }
  },
};

/** Tells the watchdog that an episode or a call has begun or ended. */
function setProgress(tick: number): void {
  progress[CALLS]++;
  progress[TICK] = tick;
}

function countingTicks({ reset, act }: AsyncBot): AsyncBot {
  let [newTicks, reportedAt] = [0, 0];
  return {
    reset,
    act(observation): number | Promise<number> {
      if (++newTicks % REPORT.ticks === 0 && performance.now() > reportedAt + REPORT.milliseconds) {
        send(prefix, { newTicks });
        [newTicks, reportedAt] = [0, performance.now()];
      }
      return act(observation);
    },
  };
}

async function loadProgram({ spec, record }: Job): Promise<UserBot> {
  const command = await programOf(spec, () => scratch = Deno.makeTempDirSync());
  const exec = program = new ExecBot(spec, command, botInfo(prepared.setup, spec.lag), print);
  await exec.start();
  exec.awaitsPrints = record;
  return exec;
}

async function loadModule({ spec }: Job): Promise<UserBot> {
  const { setup, real } = prepared;
  const module = await adaptModule(
    moduleFile(spec.source),
    botInfo(setup, spec.lag),
    setup,
    real,
  );
  return {
    ...module,
    act(observation, features, tick): unknown {
      progress[TICK] = tick;
      return module.act(observation, features, tick);
    },
  };
}

function print(text: string): void {
  prepared?.print(text);
  try {
    writeStdout(text);
  } catch {
    // The arcade has exited. Standard input will end next, and the host with it.
  }
}

/** Answers calls until its input ends, and then stops the bot and removes its temporary files. */
export async function runHost(messagePrefix: string): Promise<void> {
  prefix = messagePrefix;
  // Prints share standard output with the replies, so a tick's prints arrive before its answer.
  captureConsole(print);
  // Which episode an uncaught error falls in depends on timing, so it is printed and fails none.
  for (const type of ["error", "unhandledrejection"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      const { error, reason } = event as ErrorEvent & PromiseRejectionEvent;
      print(`Uncaught ${describeError(error ?? reason)}\n`);
    });
  }
  for await (const line of readLines((buffer) => Deno.stdin.read(buffer), MAX_MESSAGE_LENGTH)) {
    answer(SERVICES, JSON.parse(line)).then((reply) => send(prefix, reply));
  }
  await program?.close();
  if (scratch) await removeScratch(scratch);
  Deno.exit();
}
