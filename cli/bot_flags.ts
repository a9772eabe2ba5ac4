import type { Command } from "commander";
import { printable } from "../engine/text.ts";
import { type BotSpec, identify, shellQuote } from "../headless/bots/spec.ts";
import { type GameOptions, integerFrom, numberFrom } from "./options.ts";

const MOST_LAG_TICKS = 600;
const DEFAULT_TIMEOUT_SECONDS = 5;

export const ABOUT_BOT = "expert, casual, random, idle, a .ts, .js or .py file, or exec:COMMAND";

/** The flags of every command that runs a bot. */
export interface BotFlags {
  readonly lag?: number;
  readonly sticky?: number;
  readonly timeout?: number;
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
    );
}

export function readBotSpec(name: string, options: BotFlags): BotSpec {
  const { lag = 0, sticky = 0, timeout: timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  return { ...identify(name), lag, sticky, timeoutSeconds };
}

/** One line that says how a bot failed, with the command that makes it fail again. */
export function describeFailure(
  game: string,
  bot: string,
  { seed, ticks, fault }: { seed: number; ticks: number; fault?: string },
  options: GameOptions & BotFlags & { maxTicks?: number },
): string {
  const { preset, rules, set = [], lag, sticky, timeout, maxTicks } = options;
  const flags = Object.entries({
    bot,
    seed,
    episodes: 1,
    preset,
    rules,
    lag,
    sticky,
    timeout,
    "max-ticks": maxTicks,
  })
    .concat(set.map((assignment) => ["set", assignment]))
    .flatMap(([flag, value]) =>
      value === undefined ? [] : [`--${flag}`, shellQuote(String(value))]
    );
  return printable(
    `bot ${bot}, seed ${seed}, tick ${ticks}: ${fault?.replace(/\s*\n\s*/g, " ").slice(0, 500)}. ` +
      `Repeat it with: arcade sim ${shellQuote(game)} ${flags.join(" ")}`,
  );
}

/** What a bot has logged, with its lines kept and anything else that could act on a terminal not. */
export function showLog(text: string): string {
  return text.replace(/\r(?=\n)/g, "").replace(/[^\n\t]+/g, printable);
}
