// The commands that open an episode just before its end.
import { toTicks } from "../ecs/runner.ts";
import type { Rules } from "../engine/rules.ts";
import { shellQuote } from "../headless/bots/spec.ts";
import type { Job } from "../headless/job.ts";
import { findStoredGame } from "../storage/game_files.ts";
import type { BotFlags } from "./bot_flags.ts";
import { commandFor } from "./bot_messages.ts";
import type { GameOptions } from "./options.ts";

const TICKS_BEFORE_THE_END = toTicks(2);
const TURNS_BEFORE_THE_END = 3;

interface Episode {
  readonly seed: number;
  readonly ticks: number;
}

function nearTheEnd({ game }: Job, { ticks }: Episode): number {
  const { turns } = findStoredGame(game);
  return Math.max(0, ticks - (turns ? TURNS_BEFORE_THE_END : TICKS_BEFORE_THE_END));
}

export function replayCommand(job: Job, path: string, episode: Episode): string {
  const game = job.source === job.game ? "" : ` --game ${shellQuote(job.source)}`;
  return `arcade replay ${shellQuote(path)}${game} --tick ${nearTheEnd(job, episode)}`;
}

export function playCommand(job: Job, episode: Episode, options: GameOptions & BotFlags): string {
  // `play` has some rules of its own, such as the campaign's retakes, which must be set back.
  const setBack = Object.keys(findStoredGame(job.game).playRules ?? {} as Rules)
    .map((rule) => `${rule}=${job.rules[rule]}`);
  const flags = { bot: job.spec.name, seed: episode.seed, tick: nearTheEnd(job, episode) };
  const set = [...options.set ?? [], ...setBack];
  return commandFor("play", job.source, flags, { ...options, set });
}
