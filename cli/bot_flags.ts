import type { Command } from "commander";
import { type BotSpec, USUAL_LIMITS } from "../bots/spec.ts";
import { MAX_LAG_TICKS } from "../env/options.ts";
import { identify } from "../headless/bots/spec.ts";
import type { BotFlags } from "../headless/options.ts";
import { stat } from "../storage/files.ts";
import { integerFrom, numberFrom } from "./options.ts";

const MEMORY_MIB = { min: 256, max: 1024 * 1024 };

export const ABOUT_BOT =
  "expert, casual, random, idle, a .ts, .js, .py, .c, .cpp or .java file, or exec:COMMAND";

export function withBotFlags(command: Command): Command {
  return command
    .option(
      "--lag <ticks>",
      "the bot's actions arrive this late",
      integerFrom("--lag", 0, MAX_LAG_TICKS),
    )
    .option("--sticky <p>", "the chance that its last action repeats", numberFrom("--sticky", 0, 1))
    .option(
      "--timeout <seconds>",
      `time for each answer of your own bot; 0 for a debugger (default: ${USUAL_LIMITS.timeoutSeconds})`,
      numberFrom("--timeout", 0, 3600),
    )
    .option(
      "--memory <MiB>",
      `memory for a .ts, .js or .py bot (default: ${USUAL_LIMITS.memoryMiB})`,
      integerFrom("--memory", MEMORY_MIB.min, MEMORY_MIB.max),
    );
}

/** `NAME@TICKS` is a bot with a lag of its own. A command, or a path that exists, is left whole. */
function splitLag(text: string): { name: string; ticks?: string } {
  const [, name, ticks] = /^(?!exec:)(.+)@([-\d.]*)$/.exec(text) ?? [];
  return name === undefined || stat(text) ? { name: text } : { name, ticks };
}

export function readBotSpec(text: string, options: BotFlags): BotSpec {
  const { lag = 0, sticky = 0, timeout: timeoutSeconds = USUAL_LIMITS.timeoutSeconds } = options;
  const { name, ticks } = splitLag(text);
  const bot = identify(name);
  return {
    ...bot,
    name: bot.name + text.slice(name.length),
    lag: ticks === undefined ? lag : integerFrom("the lag after @", 0, MAX_LAG_TICKS)(ticks),
    sticky,
    timeoutSeconds,
    memoryMiB: options.memory ?? USUAL_LIMITS.memoryMiB,
  };
}
