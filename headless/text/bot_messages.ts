import { printable } from "../../engine/text.ts";
import type { BotFlags, GameOptions } from "../options.ts";
import { commandFor } from "./commands.ts";

const MAX_FAULT_LENGTH = 500;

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

export function describeDrop(bot: string, reason: string): string {
  return printable(`bot ${bot} is dropped, and loses the rest: ${reason}`);
}

/** Makes what a bot has printed safe for a terminal. Line breaks and tabs are kept. */
export function showLog(text: string): string {
  return text.replace(/\r(?=\n)/g, "").replace(/[^\n\t]+/g, printable);
}
