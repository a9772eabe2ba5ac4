import { join } from "./paths.ts";
import type { Outcome } from "../engine/game.ts";
import type { Replay } from "../env/replay.ts";
import {
  dayOf,
  type RunList,
  type RunSlot,
  type RunStore,
  type StoredRun,
  whyUnranked,
} from "../env/stored_runs.ts";
import { readReplay, writeReplay } from "./replay_files.ts";

/** Runs kept for each game; scores, and days with their best run, are counted for each preset. */
const LIST_SIZES: Readonly<Record<RunList, number>> = {
  saves: 20,
  scores: 10,
  daily: 366,
  recent: 100,
};

const MAX_PRUNED_AT_ONCE = 20;
const STALE_DRAFT_MS = 60 * 60 * 1000;
const FILE_NAME = /^(\d{1,15})_[0-9a-f]+_([\w-]+)_(playing|won|lost)_(\d+)(?:_([\d-]{10}))?\.json$/;

/**
 * Runs as replay files in `GAME/LIST/`. A file's name holds all that a list shows, so there is no
 * index to damage or lock, and no two arcades ever write the same file.
 */
export class RunFolder implements RunStore {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  list(game: string, list: RunList): StoredRun[] {
    const folder = join(this.#root, game, list);
    const runs = namesIn(folder).flatMap((name): StoredRun[] => {
      const [, time, preset, outcome, score, day] = FILE_NAME.exec(name) ?? [];
      if (!time) return [];
      return [{
        path: join(folder, name),
        time: +time,
        preset,
        outcome: outcome as Outcome,
        score: +score,
        ...day && { day },
      }];
    });
    if (!isRanking(list)) return runs.sort((a, b) => b.time - a.time);
    const date = ({ day = "" }: StoredRun): number => Number(day.replaceAll("-", ""));
    return runs.sort((a, b) => date(b) - date(a) || b.score - a.score || a.time - b.time);
  }

  open(run: StoredRun): Replay {
    return readReplay(run.path);
  }

  slot(origin?: StoredRun): RunSlot {
    const id = crypto.randomUUID().slice(0, 8);
    let saved: string | undefined;
    let queue: Promise<unknown> = Promise.resolve();

    const pathFor = ({ game, preset, result, seed }: Replay, list: RunList): string => {
      const day = list === "daily" ? [dayOf(seed)] : [];
      const facts = [Date.now(), id, preset, result.outcome, result.score, ...day];
      return join(this.#root, game.id, list, `${facts.join("_")}.json`);
    };

    /** Writes happen in the order asked, and nothing is removed before what replaces it is safe. */
    function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
      const result = queue.then(work);
      queue = result.catch(() => {});
      return result;
    }

    return {
      save: (replay) =>
        inTurn(async () => {
          const path = pathFor(replay, "saves");
          await writeReplay(saved ?? path, replay);
          if (saved) await Deno.rename(saved, path);
          saved = path;
          await remove(origin?.path);
          await this.#prune(replay, "saves");
        }),
      retire: (replay) =>
        inTurn(async () => {
          await writeReplay(pathFor(replay, "recent"), replay);
          const place = whyUnranked(replay) ? undefined : this.#placeOf(replay);
          if (place) await writeReplay(pathFor(replay, "scores"), replay);
          const beaten = this.#beatenToday(replay);
          if (beaten) {
            await writeReplay(pathFor(replay, "daily"), replay);
            await this.#discard(beaten);
            await this.#prune(replay, "daily");
          }
          await Promise.all([remove(saved), remove(origin?.path)]);
          await Promise.all([this.#prune(replay, "recent"), this.#prune(replay, "scores")]);
          return place;
        }),
    };
  }

  #rivals({ game, preset }: Replay, list: RunList): StoredRun[] {
    return this.list(game.id, list).filter((run) => !isRanking(list) || run.preset === preset);
  }

  #placeOf(replay: Replay): number | undefined {
    const { score } = replay.result;
    const ahead = this.#rivals(replay, "scores").filter((run) => run.score >= score).length;
    return score > 0 && ahead < LIST_SIZES.scores ? ahead + 1 : undefined;
  }

  /** If this is the best run of a day's seed, the runs of that day that it replaces. */
  #beatenToday(replay: Replay): StoredRun[] | undefined {
    const day = dayOf(replay.seed);
    if (!day || whyUnranked(replay)) return undefined;
    const rivals = this.#rivals(replay, "daily").filter((run) => run.day === day);
    return rivals.every(({ score }) => score < replay.result.score) ? rivals : undefined;
  }

  /** A file that cannot be read may be from a newer version, or worth mending, so it stays. */
  async #discard(runs: readonly StoredRun[]): Promise<void> {
    for (const run of runs.slice(0, MAX_PRUNED_AT_ONCE)) {
      await Promise.resolve(run).then(this.open).then(() => remove(run.path), () => {});
    }
  }

  async #prune(replay: Replay, list: RunList): Promise<void> {
    await this.#discard(this.#rivals(replay, list).slice(LIST_SIZES[list]));
    const folder = join(this.#root, replay.game.id, list);
    for (const name of namesIn(folder).filter((name) => name.endsWith(".tmp"))) {
      const written = (await Deno.stat(join(folder, name)).catch(() => undefined))?.mtime;
      if (written && Date.now() - written.getTime() > STALE_DRAFT_MS) {
        await remove(join(folder, name));
      }
    }
  }
}

function isRanking(list: RunList): boolean {
  return list === "scores" || list === "daily";
}

function namesIn(folder: string): string[] {
  try {
    return [...Deno.readDirSync(folder)].map(({ name }) => name);
  } catch {
    // Nothing has been stored yet, or nothing can be, which the first save will say.
    return [];
  }
}

/** Another arcade may have removed it first. */
async function remove(path: string | undefined): Promise<void> {
  if (path) await Deno.remove(path).catch(() => {});
}
