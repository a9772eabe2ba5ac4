// What runs in a process that hosts a user's bot.
import type { Report } from "../../bots/host.ts";
import type { Job } from "../../bots/job.ts";
import { adaptModule } from "../../bots/module.ts";
import { BotService } from "../../bots/service.ts";
import { runsInHost } from "../../bots/spec.ts";
import type { BotContext, UserBot } from "../../bots/user_bot.ts";
import { describeError, loadGame } from "../../storage/game_files.ts";
import { readLines } from "../../storage/lines.ts";
import { ExecBot } from "../bots/exec_bot.ts";
import { moduleFile } from "../bots/module_file.ts";
import { programOf } from "../bots/programs.ts";
import { captureConsole, printUncaughtErrors } from "../console.ts";
import { ownUsage } from "../limits/usage.ts";
import { makeScratch, type Scratch } from "../reaper.ts";
import { MAX_MESSAGE_LENGTH, send } from "./messages.ts";
import { startWatchdog } from "./watchdog.ts";

/** How often the arcade is told what counts towards a bot's budget. */
const REPORT_MS = 100;
/** After a step this quick, so many steps go by without a look at the clock. */
const QUICK = { milliseconds: 0.1, steps: 16 };

/** Answers requests until its input ends, and then stops the bot and removes its temporary files. */
export async function runHost(prefix: string): Promise<void> {
  let program: ExecBot | undefined;
  let scratch: Scratch | undefined;
  let tellWatchdog: ((tick: number | undefined) => void) | undefined;
  let countTick: ((tick: number) => void) | undefined;
  const print = (text: string): void => service.print(text);

  async function loadBot({ spec, options, watched }: Job, context: BotContext): Promise<UserBot> {
    if (runsInHost(spec)) {
      tellWatchdog = startWatchdog(prefix, spec);
      return await adaptModule(moduleFile(spec.source), context).finally(() =>
        tellWatchdog?.(undefined)
      );
    }
    const command = await programOf(spec, () => (scratch = makeScratch()).path);
    program = new ExecBot(spec, command, context, print);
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
      countTick ??= budgetReporter(
        () => program?.secondsUsed ?? ownUsage().seconds,
        (report) => send(prefix, report),
      );
      countTick(tick ?? 0);
    },
  });
  captureConsole(print);
  printUncaughtErrors(print);
  for await (const line of readLines((buffer) => Deno.stdin.read(buffer), MAX_MESSAGE_LENGTH)) {
    service.answer(JSON.parse(line));
  }
  await program?.close();
  await scratch?.remove();
  Deno.exit();
}

/** Takes the tick of each step, and now and then reports the ticks and the work since the last time. */
function budgetReporter(
  secondsUsed: () => number,
  report: (report: Report) => void,
): (tick: number) => void {
  let [lastTick, newTicks, lastSeconds] = [0, 0, secondsUsed()];
  let [lookedAt, reportedAt, stepsToSkip] = [0, performance.now(), 0];
  return (tick) => {
    newTicks += Math.max(0, tick - lastTick);
    lastTick = tick;
    if (stepsToSkip-- > 0) return;
    // Reading the clock costs as much as a quick bot's step, so for such a bot most steps skip it.
    const now = performance.now();
    [stepsToSkip, lookedAt] = [now - lookedAt < QUICK.milliseconds ? QUICK.steps : 0, now];
    if (now < reportedAt + REPORT_MS) return;
    const seconds = secondsUsed();
    report({ newTicks, newSeconds: seconds - lastSeconds });
    [newTicks, lastSeconds, reportedAt] = [0, seconds, now];
  };
}
