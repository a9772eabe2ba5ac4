// What runs in a process that hosts a user's bot.
import type { Job } from "../../bots/job.ts";
import { adaptModule } from "../../bots/module.ts";
import { BotService } from "../../bots/service.ts";
import type { BotContext, UserBot } from "../../bots/user_bot.ts";
import { removeScratch } from "../../storage/files.ts";
import { describeError, loadGame } from "../../storage/game_files.ts";
import { readLines } from "../../storage/lines.ts";
import { ExecBot } from "../bots/exec_bot.ts";
import { moduleFile } from "../bots/module_file.ts";
import { programOf } from "../bots/programs.ts";
import { captureConsole, printUncaughtErrors } from "../console.ts";
import { MAX_MESSAGE_LENGTH, send } from "./messages.ts";
import { startWatchdog } from "./watchdog.ts";

/** How often the arcade is told of the ticks played, which add to a bot's budget. */
const REPORT = { steps: 32, milliseconds: 100 };

/** Answers requests until its input ends, and then stops the bot and removes its temporary files. */
export async function runHost(prefix: string): Promise<void> {
  let program: ExecBot | undefined;
  let scratch: string | undefined;
  let tellWatchdog: ((tick: number | undefined) => void) | undefined;
  const countTicks = tickCounter((newTicks) => send(prefix, { newTicks }));
  const print = (text: string): void => service.print(text);

  async function loadBot({ spec, options, watched }: Job, context: BotContext): Promise<UserBot> {
    if (spec.kind === "module") {
      tellWatchdog = startWatchdog(prefix, spec);
      return await adaptModule(moduleFile(spec.source), context);
    }
    const command = await programOf(spec, () => scratch = Deno.makeTempDirSync());
    program = new ExecBot(spec, command, context.info, print);
    await program.start();
    program.awaitsPrints = Boolean(options.record || watched);
    return program;
  }

  const service = new BotService({
    loadGame,
    loadBot,
    describeError,
    send: (report) => send(prefix, report),
    asking(tick): void {
      tellWatchdog?.(tick);
      if (tick !== undefined) countTicks(tick);
    },
  });
  captureConsole(print);
  printUncaughtErrors(print);
  for await (const line of readLines((buffer) => Deno.stdin.read(buffer), MAX_MESSAGE_LENGTH)) {
    service.answer(JSON.parse(line));
  }
  await program?.close();
  if (scratch) await removeScratch(scratch);
  Deno.exit();
}

/** Takes the tick of each step, and now and then reports how many have passed. */
function tickCounter(report: (newTicks: number) => void): (tick: number) => void {
  let [steps, lastTick, newTicks, reportedAt] = [0, 0, 0, 0];
  return (tick) => {
    newTicks += Math.max(0, tick - lastTick);
    lastTick = tick;
    if (++steps % REPORT.steps !== 0 || performance.now() < reportedAt + REPORT.milliseconds) {
      return;
    }
    report(newTicks);
    [newTicks, reportedAt] = [0, performance.now()];
  };
}
