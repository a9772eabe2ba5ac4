import type { Game } from "../engine/game.ts";
import { setUpPlay } from "../env/setup.ts";
import { type Grade, gradeOf, marksOf } from "../parts/grades.ts";
import type { RunStore, StoredRun } from "./runs/store.ts";
import { dayOf } from "./seeds.ts";

/** The presets that a player climbs. */
const LADDER = ["easy", "classic", "hard", "endless"];

/** A game's presets, with those of the ladder first and in its order. */
export function presetsOf({ presets }: Game): string[] {
  return [...new Set([...LADDER.filter((name) => name in presets), ...Object.keys(presets)])];
}

/** The preset to offer after a win. */
export function nextPreset(game: Game, preset: string): string | undefined {
  const ladder = LADDER.filter((name) => name in game.presets);
  return ladder.find((_, i) => ladder[i - 1] === preset);
}

/** The preset that was played last. */
export function latestPreset(runs: RunStore, game: Game): string {
  const played = [...runs.list(game.id, "saves"), ...runs.list(game.id, "recent")]
    .sort((a, b) => b.time - a.time);
  const presets = Object.keys(game.presets);
  return played.find(({ preset }) => presets.includes(preset))?.preset ?? presets[0];
}

/** The player's best run of a preset. Given a day's seed, it is the best of that day. */
export function bestRun(
  runs: RunStore,
  game: Game,
  preset: string,
  seed?: number,
): StoredRun | undefined {
  const day = seed === undefined ? undefined : dayOf(seed);
  return runs.list(game.id, day ? "daily" : "scores")
    .find((run) => run.preset === preset && run.day === day);
}

export function gradeOfRun(game: Game, { preset, score, outcome }: StoredRun): Grade | undefined {
  if (!Object.hasOwn(game.presets, preset)) return undefined;
  const marks = marksOf(game, setUpPlay(game, preset).rules);
  return marks && gradeOf(marks, score, outcome === "won");
}
