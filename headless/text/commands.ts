// Commands that are printed for the user to run.
import type { Job } from "../../bots/job.ts";
import { nearTheEnd } from "../../bots/summary.ts";
import { findStoredGame } from "../../storage/game_files.ts";
import type { BotFlags, GameOptions } from "../options.ts";

interface Episode {
  readonly seed: number;
  readonly ticks: number;
}

/** Quotes any text as one word for the shell. */
export function shellQuote(word: string): string {
  if (/^[\w%+,./:=@-]+$/.test(word)) return word;
  return Deno.build.os === "windows" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command with these flags, and with those of `options` that affect a bot's game. */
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

/** Opens an episode's replay just before its end. */
export function replayCommand(job: Job, path: string, episode: Episode): string {
  const game = job.source === job.game ? "" : ` --game ${shellQuote(job.source)}`;
  const tick = nearTheEnd(findStoredGame(job.game), episode.ticks);
  return `arcade replay ${shellQuote(path)}${game} --tick ${tick}`;
}

/** Plays an episode again, and opens it just before its end. */
export function playCommand(job: Job, episode: Episode, options: GameOptions & BotFlags): string {
  // `play` has some rules of its own, such as the campaign's retakes, which `--set` must undo.
  const undone = Object.keys(findStoredGame(job.game).playRules ?? {})
    .map((rule) => `${rule}=${job.options.rules[rule]}`);
  const flags = {
    bot: job.spec.name,
    seed: episode.seed,
    tick: nearTheEnd(findStoredGame(job.game), episode.ticks),
  };
  const set = [...options.set ?? [], ...undone];
  return commandFor("play", job.source, flags, { ...options, set });
}
