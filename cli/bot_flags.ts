import type { Command } from "commander";
import { printable } from "../engine/text.ts";
import { type BotSpec, identify, shellQuote } from "../headless/bots/spec.ts";
import { stat } from "../storage/files.ts";
import { type GameOptions, integerFrom, numberFrom } from "./options.ts";

const MOST_LAG_TICKS = 600;
const DEFAULT_TIMEOUT_SECONDS = 5;
const MEMORY_MIB = { least: 256, usual: 2048, most: 1024 * 1024 };
const LONGEST_FAULT = 500;

export const ABOUT_BOT =
  "expert, casual, random, idle, a .ts, .js, .py, .c or .java file, or exec:COMMAND";

/** The flags of every command that runs a bot. */
export interface BotFlags {
  readonly lag?: number;
  readonly sticky?: number;
  readonly timeout?: number;
  readonly memory?: number;
}

export function withBotFlags(command: Command): Command {
  return command
    .option(
      "--lag <ticks>",
      "the bot's actions arrive this late",
      integerFrom("--lag", 0, MOST_LAG_TICKS),
    )
    .option("--sticky <p>", "the chance that its last action repeats", numberFrom("--sticky", 0, 1))
    .option(
      "--timeout <seconds>",
      `time for each answer of your own bot; 0 for a debugger (default: ${DEFAULT_TIMEOUT_SECONDS})`,
      numberFrom("--timeout", 0, 3600),
    )
    .option(
      "--memory <MiB>",
      `memory for a .ts, .js or .py bot (default: ${MEMORY_MIB.usual})`,
      integerFrom("--memory", MEMORY_MIB.least, MEMORY_MIB.most),
    );
}

/** `NAME@TICKS` is a bot with a lag of its own. A command, or a path that exists, is left whole. */
function splitLag(text: string): { name: string; ticks?: string } {
  const [, name, ticks] = /^(?!exec:)(.+)@([-\d.]*)$/.exec(text) ?? [];
  return name === undefined || stat(text) ? { name: text } : { name, ticks };
}

export function readBotSpec(text: string, options: BotFlags): BotSpec {
  const { lag = 0, sticky = 0, timeout: timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  const { name, ticks } = splitLag(text);
  const bot = identify(name);
  return {
    ...bot,
    name: bot.name + text.slice(name.length),
    lag: ticks === undefined ? lag : integerFrom("the lag after @", 0, MOST_LAG_TICKS)(ticks),
    sticky,
    timeoutSeconds,
    memoryMiB: options.memory ?? MEMORY_MIB.usual,
  };
}

/** A command with these flags, and with those of `options` that bear on how a bot's game goes. */
export function commandFor(
  command: string,
  game: string,
  flags: Record<string, string | number | undefined>,
  { preset, rules, set = [], lag, sticky, timeout, memory }: GameOptions & BotFlags,
): string {
  const words = Object.entries({ ...flags, preset, rules, lag, sticky, timeout, memory })
    .concat(set.map((assignment) => ["set", assignment]))
    .flatMap(([flag, value]) => value === undefined ? [] : [`--${flag}`, String(value)]);
  return ["arcade", command, game, ...words].map(shellQuote).join(" ");
}

export function oneLine(fault: string): string {
  return fault.slice(0, LONGEST_FAULT).replace(/\s*\n\s*/g, " ");
}

/** One line that says how a bot failed, with the command that makes it fail again. */
export function describeBotFault(
  game: string,
  bot: string,
  { seed, ticks, fault = "" }: { seed: number; ticks: number; fault?: string },
  options: GameOptions & BotFlags & { maxTicks?: number },
): string {
  const flags = { bot, seed, episodes: 1, "max-ticks": options.maxTicks };
  const sentence = oneLine(fault).replace(/[^.?]$/, "$&.");
  return printable(
    `bot ${bot}, seed ${seed}, tick ${ticks}: ${sentence} ` +
      `Repeat it with: ${commandFor("sim", game, flags, options)}`,
  );
}

/** What a bot has logged, with its lines kept and anything else that could act on a terminal not. */
export function showLog(text: string): string {
  return text.replace(/\r(?=\n)/g, "").replace(/[^\n\t]+/g, printable);
}
