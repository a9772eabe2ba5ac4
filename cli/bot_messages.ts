import { printable } from "../engine/text.ts";
import { shellQuote } from "../headless/bots/spec.ts";
import type { BotFlags } from "./bot_flags.ts";
import type { GameOptions } from "./options.ts";

const MAX_FAULT_LENGTH = 500;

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
  return fault.slice(0, MAX_FAULT_LENGTH).replace(/\s*\n\s*/g, " ");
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
