import { InputError } from "../engine/errors.ts";
import { isLink } from "../env/link.ts";
import type { Replay } from "../env/replay.ts";
import type { Setup } from "../env/setup.ts";
import { findMismatch } from "../env/verify.ts";
import type { GameOptions } from "../headless/options.ts";
import { readFileOrLink, runOf } from "../storage/replay_files.ts";
import { bestRun } from "../ui/goals.ts";
import { expertRun } from "../ui/play/ghost.ts";
import { freshSeed } from "../ui/seeds.ts";
import { storedRuns } from "./full_screen.ts";

/** The run that `--ghost` names. A recorded one brings its own seed and rules. */
export function findGhost(
  name: string,
  setup: Setup,
  seed: number | undefined,
  options: GameOptions & { readonly daily?: boolean },
): Replay {
  const word = name.toLowerCase();
  if (word === "expert") return expertRun(setup, seed ?? freshSeed());
  const choosing = word === "best" ? [] : ["preset", "daily"] as const;
  const stray = (["seed", "set", "rules", ...choosing] as const)
    .find((flag) => options[flag] !== undefined);
  if (stray) {
    throw new InputError(
      `--ghost ${
        isLink(name) ? "LINK" : name
      } brings its own seed and rules, so leave out --${stray}`,
    );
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
