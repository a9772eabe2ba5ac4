import type { Game } from "../engine/game.ts";
import { setUpPlay } from "../engine/setup.ts";
import { type Grade, gradeOf, marksOf } from "../common/grades.ts";
import type { RunStore, StoredRun } from "./runs/store.ts";
import { dayOf } from "./seeds.ts";

/** What a grade is worked out from. */
export type Score = Pick<StoredRun, "preset" | "score" | "outcome">;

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

/** The rungs of a preset's ladder of ghosts that the player has beaten. */
export function beatenRungs(runs: RunStore, game: Game, preset: string): string[] {
  return runs.list(game.id, "ladder").filter((run) => run.preset === preset)
    .flatMap(({ beaten }) => beaten ?? []);
}

export function gradeOfRun(game: Game, { preset, score, outcome }: Score): Grade | undefined {
  if (!Object.hasOwn(game.presets, preset)) return undefined;
  const marks = marksOf(game, setUpPlay(game, preset).rules);
  return marks && gradeOf(marks, score, outcome === "won");
}

export function describeBest(run: Score | undefined, grade: string | undefined): string {
  return run ? `Best ${run.score}${grade ? `, grade ${grade}` : ""}` : "No score yet";
}
