import { forfeit } from "../env/episode.ts";
import { BotFault } from "../env/user_bot.ts";
import type { Log } from "./bots/start.ts";
import type { Job, Played } from "./job.ts";
import { type Lane, openLane } from "./lanes.ts";

const MOST_FAILURES_IN_A_ROW = 3;
export const DROPPED = `it was dropped after ${MOST_FAILURES_IN_A_ROW} failures in a row`;

/** Lanes take seeds in helpings of about this long, so that asking costs little and none idles. */
const HELPING_MS = 40;
const LARGEST_HELPING = 200;

export interface Batch {
  readonly seed: number;
  readonly episodes: number;
  readonly workers: number;
  /** Stops the run early. */
  readonly signal: AbortSignal;
  readonly log: Log;
  /** Gets every episode, in the order of the seeds, however many workers there are. */
  deliver(result: Played): Promise<void> | undefined;
}

/** Plays a run on several lanes. Returns the seconds that it took once they had started. */
export async function runBatch(job: Job, batch: Batch): Promise<number> {
  const { signal, log } = batch;
  const end = batch.seed + batch.episodes;
  const workers = Math.min(batch.workers, batch.episodes);
  const waiting = new Map<number, Played[]>();
  const opened = new Set<Promise<Lane>>();
  let unclaimed = batch.seed;
  let due = batch.seed;
  let failures = 0;
  let delivering = Promise.resolve();
  let stop = (): void => {};
  let stopped = false;
  const stopping = new Promise<void>((resolve) => stop = resolve).then(() => stopped = true);
  signal.addEventListener("abort", stop);

  function open(): Promise<Lane> {
    const lane = openLane(job, log);
    opened.add(lane);
    return lane;
  }

  async function deliverInOrder(): Promise<void> {
    for (let results; !stopped && (results = waiting.get(due));) {
      waiting.delete(due);
      for (const result of results) {
        due++;
        failures = result.fault === undefined ? 0 : failures + 1;
        const writing = batch.deliver(result);
        if (writing) await writing;
      }
      if (failures >= MOST_FAILURES_IN_A_ROW) return stop();
    }
  }

  async function work(lane: Lane | undefined): Promise<void> {
    for (let helping = 1; unclaimed < end && !stopped;) {
      let from = unclaimed;
      const to = unclaimed += Math.min(helping, Math.ceil((end - from) / (2 * workers)));
      const began = performance.now();
      while (from < to && !stopped) {
        lane ??= await open();
        const results = await lane.play(from, to - from);
        waiting.set(from, results);
        from += results.length;
        await (delivering = delivering.then(deliverInOrder));
        if (results.at(-1)?.fault === undefined) continue;
        await lane.close();
        lane = undefined;
      }
      const quick = performance.now() - began < HELPING_MS;
      helping = quick ? Math.min(2 * helping, LARGEST_HELPING) : Math.ceil(helping * 0.75);
    }
  }

  try {
    const lanes = await Promise.all(Array.from({ length: workers }, open));
    const began = performance.now();
    if (!signal.aborted) await Promise.race([Promise.all(lanes.map(work)), stopping]);
    await delivering;
    const seconds = (performance.now() - began) / 1000;
    const dropped = new BotFault(0, DROPPED);
    while (due < end && !signal.aborted) await batch.deliver(forfeit(due++, dropped));
    return seconds;
  } finally {
    stop();
    await Promise.allSettled([...opened].map(async (lane) => (await lane).close()));
  }
}
