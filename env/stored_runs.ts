import type { Outcome } from "../engine/game.ts";
import type { Replay } from "./replay.ts";
import { hasChangedRules } from "./setup.ts";

/** Unfinished runs, the best ranked ones, the best of each day's seed, and the latest of any kind. */
export type RunList = "saves" | "scores" | "daily" | "recent";

/** What is known of a stored run without opening it. */
export interface StoredRun {
  readonly path: string;
  /** In milliseconds since 1970. */
  readonly time: number;
  readonly preset: string;
  readonly outcome: Outcome;
  readonly score: number;
  /** In the daily list, the date whose seed it had. */
  readonly day?: string;
}

/** Where runs are kept. The terminal uses one, and storage makes one. */
export interface RunStore {
  /** The best first for scores, and for each day of the daily list. Otherwise the newest first. */
  list(game: string, list: RunList): StoredRun[];
  open(run: StoredRun): Replay;
  /** A place for one run. `origin` is the save that it continues, and replaces. */
  slot(origin?: StoredRun): RunSlot;
}

export interface RunSlot {
  /** Keeps the run to be continued. */
  save(replay: Replay): Promise<void>;
  /** Files it for good, and returns its place among the high scores, if it has one. */
  retire(replay: Replay): Promise<number | undefined>;
}

/** The date, as in 2027-03-14, if this is a day's seed, as 20270314 is. */
export function dayOf(seed: number): string | undefined {
  return /^(20\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.exec(String(seed))?.slice(1).join("-");
}

/** Why a run cannot be a high score, if it cannot. */
export function whyUnranked(replay: Replay): string | undefined {
  if (replay.credits.bot !== undefined) return "played by a bot";
  if (replay.credits.takenOver) return "taken over from a replay";
  if (hasChangedRules(replay)) return "changed rules";
  return replay.result.outcome === "playing" ? "unfinished" : undefined;
}
