import { GAME_ID } from "../../engine/check_definition.ts";
import type { Outcome } from "../../engine/game.ts";
import type { Replay } from "../../replay/replay.ts";
import { beatenRung } from "../ladder.ts";
import { dayOf, freshSeed } from "../seeds.ts";
import { whyUnranked } from "./ranking.ts";

/**
 * Unfinished runs, the best ranked ones, the best of each day's seed, the latest of any kind, and
 * the first to beat each rung of a ladder of ghosts.
 */
export type RunList = "saves" | "scores" | "daily" | "recent" | "ladder";

/** What is known of a stored run without opening it. */
export interface StoredRun {
  readonly path: string;
  /** In milliseconds since 1970. */
  readonly time: number;
  readonly preset: string;
  readonly outcome: Outcome;
  readonly score: number;
  /** The date whose seed it had, except among the scores and on the ladder. */
  readonly day?: string;
  /** On the ladder, the bot whose ghost it beat. */
  readonly beaten?: string;
}

/** A place that keeps replays by path, such as a disk. A write is whole or absent. */
export interface RunFiles {
  /** Every path starts with this. */
  readonly root: string;
  /** Empty for a folder that does not exist or cannot be read. */
  namesIn(folder: string): string[];
  read(path: string): Replay;
  write(path: string, replay: Replay): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  /** Does nothing if another arcade has removed it first. */
  remove(path: string): Promise<void>;
}

/** Plain data by which a run's save can be found again, however often it is renamed. */
export interface RunMark {
  readonly game: string;
  readonly id: string;
  /** The path of the save that it continues, which stands until its own first save. */
  readonly origin?: string;
}

/** A place for one run. */
export interface RunSlot {
  readonly id: string;
  /** Keeps the run to be continued. */
  save(replay: Replay): Promise<void>;
  /** Files it for good, without its ghost, and returns its place among the high scores, if it has one. */
  archive(replay: Replay): Promise<number | undefined>;
}

/** Runs kept for each game; scores, and days with their best run, are counted for each preset. */
const LIST_SIZES = {
  saves: 20,
  scores: 10,
  daily: 366,
  recent: 100,
};

const FINISHED_LISTS = ["scores", "daily", "ladder", "recent"] as const;
const MAX_PRUNED_AT_ONCE = 20;
const FILE_NAME =
  /^(\d{1,15})_[0-9a-f]+_([\w-]+)_(playing|won|lost)_(\d+)(?:_([\d-]{10})|_([a-z][\w@]*))?\.json$/;

/**
 * Runs as replay files in `GAME/LIST/`. A file's name holds all that a list shows, so there is no
 * index to damage or lock, and no two arcades ever write the same file.
 */
export class RunStore {
  readonly #files: RunFiles;

  constructor(files: RunFiles) {
    this.#files = files;
  }

  /** Saves and recent runs come newest first. The rest come best first, a day at a time. */
  list(game: string, list: RunList): StoredRun[] {
    const folder = `${this.#files.root}/${game}/${list}`;
    const runs = this.#files.namesIn(folder).flatMap((name): StoredRun[] => {
      const [, time, preset, outcome, score, day, beaten] = FILE_NAME.exec(name) ?? [];
      if (!time) return [];
      return [{
        path: `${folder}/${name}`,
        time: +time,
        preset,
        outcome: outcome as Outcome,
        score: +score,
        ...day && { day },
        ...beaten && { beaten },
      }];
    });
    if (!isRanking(list)) return runs.sort((a, b) => b.time - a.time);
    const date = ({ day = "" }: StoredRun): number => Number(day.replaceAll("-", ""));
    return runs.sort((a, b) => date(b) - date(a) || b.score - a.score || a.time - b.time);
  }

  /** The ids of the games that have runs here. */
  games(): string[] {
    return this.#files.namesIn(this.#files.root).filter((name) => GAME_ID.test(name)).sort();
  }

  findSave({ game, id, origin }: RunMark): StoredRun | undefined {
    return this.list(game, "saves").find(({ path }) => path.includes(`_${id}_`) || path === origin);
  }

  open(run: StoredRun): Replay {
    return this.#files.read(run.path);
  }

  /** Whether this very run is among those that the player has finished here. */
  holds({ game, seed, runs, result }: Replay): boolean {
    return FINISHED_LISTS.flatMap((list) => this.list(game.id, list)).some((run) => {
      const stored = run.score === result.score ? this.tryOpen(run) : undefined;
      return stored?.seed === seed && String(stored.runs) === String(runs);
    });
  }

  /** Undefined if it cannot be read. */
  tryOpen(run: StoredRun): Replay | undefined {
    try {
      return this.open(run);
    } catch {
      return undefined;
    }
  }

  /** `origin` is the save that the run continues, and replaces. */
  slot(origin?: StoredRun): RunSlot {
    const files = this.#files;
    const id = freshSeed().toString(16).padStart(8, "0");
    let saved: string | undefined;
    const outdated = origin ? [origin.path] : [];
    let queue: Promise<unknown> = Promise.resolve();

    const pathFor = ({ game, preset, result }: Replay, list: RunList, tag?: string): string => {
      const facts = [Date.now(), id, preset, result.outcome, result.score, ...tag ? [tag] : []];
      return `${files.root}/${game.id}/${list}/${facts.join("_")}.json`;
    };

    /** Writes happen in the order asked, and nothing is removed before what replaces it is safe. */
    function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
      const result = queue.then(work);
      queue = result.catch(() => {});
      return result;
    }

    return {
      id,
      save: (replay) =>
        inTurn(async () => {
          const path = pathFor(replay, "saves", dayOf(replay.seed));
          try {
            await files.write(saved ?? path, replay);
            if (saved) await files.rename(saved, path);
          } catch {
            // Another program may be holding the last save open.
            await files.write(path, replay);
            if (saved && saved !== path) outdated.push(saved);
          }
          saved = path;
          for (const old of outdated) await files.remove(old);
          await this.#prune(replay, "saves");
        }),
      archive: (race) =>
        inTurn(async () => {
          const replay = { ...race, ghost: undefined };
          const day = dayOf(replay.seed);
          await files.write(pathFor(replay, "recent", day), replay);
          const rung = this.#newRung(race);
          if (rung) await files.write(pathFor(replay, "ladder", rung), replay);
          const place = whyUnranked(replay) ? undefined : this.#placeOf(replay);
          if (place) await files.write(pathFor(replay, "scores"), replay);
          const beaten = this.#beatenToday(replay);
          if (beaten) {
            await files.write(pathFor(replay, "daily", day), replay);
            await this.#discard(beaten);
            await this.#prune(replay, "daily");
          }
          for (const path of [saved, ...outdated]) if (path) await files.remove(path);
          await Promise.all([this.#prune(replay, "recent"), this.#prune(replay, "scores")]);
          return place;
        }),
    };
  }

  /** The runs that share a list's places with this one. */
  #competing({ game, preset }: Replay, list: RunList): StoredRun[] {
    return this.list(game.id, list).filter((run) => !isRanking(list) || run.preset === preset);
  }

  #placeOf(replay: Replay): number | undefined {
    const { score } = replay.result;
    const ahead = this.#competing(replay, "scores").filter((run) => run.score >= score).length;
    return score > 0 && ahead < LIST_SIZES.scores ? ahead + 1 : undefined;
  }

  /** The rung that a race is the first to beat, if it is. */
  #newRung(race: Replay): string | undefined {
    const rung = beatenRung(race);
    const known = this.#competing(race, "ladder").some(({ beaten }) => beaten === rung);
    return known ? undefined : rung;
  }

  /** If this is the best run of a day's seed, the runs of that day that it replaces. */
  #beatenToday(replay: Replay): StoredRun[] | undefined {
    const day = dayOf(replay.seed);
    if (!day || whyUnranked(replay)) return undefined;
    const rivals = this.#competing(replay, "daily").filter((run) => run.day === day);
    return rivals.every(({ score }) => score < replay.result.score) ? rivals : undefined;
  }

  /** A file that cannot be read may be from a newer version, or worth mending, so it stays. */
  async #discard(runs: readonly StoredRun[]): Promise<void> {
    for (const run of runs.slice(0, MAX_PRUNED_AT_ONCE)) {
      if (this.tryOpen(run)) await this.#files.remove(run.path);
    }
  }

  #prune(replay: Replay, list: keyof typeof LIST_SIZES): Promise<void> {
    return this.#discard(this.#competing(replay, list).slice(LIST_SIZES[list]));
  }
}

function isRanking(list: RunList): boolean {
  return list !== "saves" && list !== "recent";
}
