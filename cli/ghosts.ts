import { BUILT_IN_BOTS } from "../bots/built_in.ts";
import { InputError, matchName } from "../engine/errors.ts";
import type { Setup } from "../engine/setup.ts";
import type { BotFlags, GameOptions } from "../headless/options.ts";
import { isLink } from "../replay/link.ts";
import type { Replay } from "../replay/replay.ts";
import { findMismatch } from "../replay/verify.ts";
import { stat } from "../storage/files.ts";
import { readFileOrLink, runOf } from "../storage/replay_files.ts";
import { bestRun } from "../ui/goals.ts";
import { type NewGame, raceAgainst } from "../ui/play/flow.ts";
import { readBotSpec } from "./bot_flags.ts";
import { storedRuns } from "./full_screen.ts";

type GhostOptions = GameOptions & BotFlags & { readonly daily?: boolean };

/** The race that `--ghost` names. */
export function findRace(
  name: string,
  setup: Setup,
  seed: number | undefined,
  options: GhostOptions,
): NewGame {
  const word = name.toLowerCase();
  // A file may have the name of a bot, but for the expert's, which has always meant the bot.
  const isWord = word === "expert" || (/^[a-z]+(@[-\d.]*)?$/.test(word) && !stat(name));
  if (word === "best" || !isWord) return raceAgainst(findRun(name, setup, seed, options));
  matchName("ghost", word.split("@")[0], ["best", ...BUILT_IN_BOTS]);
  const { source, lag } = readBotSpec(name, options);
  return { setup, seed, ghost: lag > 0 ? `${source}@${lag}` : source, credits: {} };
}

/** A recorded run brings its own seed and rules. */
function findRun(
  name: string,
  setup: Setup,
  seed: number | undefined,
  options: GhostOptions,
): Replay {
  const word = name.toLowerCase();
  const choosing = word === "best" ? [] : ["preset", "daily"] as const;
  const stray = (["seed", "set", "rules", ...choosing] as const)
    .find((flag) => options[flag] !== undefined);
  if (stray) {
    const ghost = isLink(name) ? "LINK" : name;
    throw new InputError(`--ghost ${ghost} brings its own seed and rules, so leave out --${stray}`);
  }
  const { game, preset } = setup;
  const path = word === "best" ? bestRun(storedRuns(), game, preset, seed)?.path : name;
  if (path === undefined) {
    const score = options.daily ? "daily score today" : "high score";
    throw new InputError(
      `you have no ${score} in ${game.id}, preset ${preset}; try --ghost expert`,
    );
  }
  const replay = runOf(readFileOrLink(path));
  if (replay.game.id !== game.id) {
    throw new InputError(
      `${isLink(path) ? "the link" : path} is a run of ${replay.game.id}, not of ${game.id}`,
    );
  }
  const mismatch = findMismatch(replay);
  if (mismatch) throw new InputError(`${path} does not verify: ${mismatch}`);
  return replay;
}
