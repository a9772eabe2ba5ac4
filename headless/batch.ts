import { BotFault, forfeit } from "../bots/episode.ts";
import type { Job, Played } from "../bots/job.ts";
import type { Log } from "./bots/child.ts";
import { type Budget, describeOverrun, secondsAllowed } from "./limits/budget.ts";
import { poll } from "./limits/clock.ts";
import { isOver, type Spent } from "./limits/limits.ts";
import { countSeeds, type SeedRange } from "./seeds.ts";
import { BatchWorker } from "./workers.ts";

/** Workers take seeds in chunks of about this long, so that calls are few and none is left idle. */
const CHUNK_MS = 40;
const MAX_CHUNK_SIZE = 200;
/** After this many forfeits the event loop runs, so that Ctrl-C is noticed. */
const FORFEITS_AT_ONCE = 50_000;

export interface Batch {
  readonly seeds: readonly SeedRange[];
  readonly workers: number;
  readonly budget: Budget;
  /** Stops the run early. */
  readonly signal: AbortSignal;
  readonly log: Log;
  /** Gets every episode, in the order of the seeds, however many workers there are. */
  deliver(result: Played): Promise<void> | undefined;
}

export interface Times {
  /** Seconds on the clock, from when all the workers had started. */
  readonly took: number;
  /** The processor's seconds that the bot used in play, summed over the workers. This is what a budget limits. */
  readonly spent: number;
}

interface Chunk {
  /** The first seed that has not been delivered. */
  from: number;
  readonly to: number;
  readonly results: Played[];
}

/**
 * Plays a run on several workers. A bot that cannot start, or that spends its budget, is dropped,
 * and forfeits what it has not played.
 */
export async function runBatch(job: Job, batch: Batch): Promise<Times> {
  const { signal, budget } = batch;
  const unclaimed = batch.seeds.map(({ from, to }): Chunk => ({ from, to, results: [] }));
  const claimed: Chunk[] = [];
  let left = countSeeds(batch.seeds);
  const workerCount = signal.aborted ? 0 : Math.min(batch.workers, left);
  let ticks = 0;
  const spent: Spent = { cpu: 0, clock: 0 };
  const workers = Array.from({ length: workerCount }, () =>
    new BatchWorker(job, (news) => {
      if ("printed" in news) batch.log(news.printed);
      if (!("newTicks" in news)) return;
      ticks += news.newTicks;
      spent.cpu += news.newSeconds;
    }));
  const stopping = Promise.withResolvers<void>();
  const stop = (): void => stopping.resolve();
  let stopped = false;
  let delivering = Promise.resolve();
  let dropped: BotFault | undefined;
  let began: number | undefined;
  let busy = 0;
  let took = 0;

  function claim(maxSize: number): Chunk {
    const { from, to: end } = unclaimed[0];
    const count = Math.min(maxSize, end - from, Math.ceil(left / (2 * workerCount)));
    left -= count;
    if ((unclaimed[0].from += count) === end) unclaimed.shift();
    return claimed[claimed.push({ from, to: from + count, results: [] }) - 1];
  }

  async function deliverInOrder(): Promise<void> {
    while (claimed[0]?.results.length && !signal.aborted) {
      const [chunk] = claimed;
      if (++chunk.from === chunk.to) claimed.shift();
      const writing = batch.deliver(chunk.results.shift() as Played);
      if (writing) await writing;
    }
  }

  async function work(worker: BatchWorker): Promise<void> {
    busy++;
    for (let size = 1; left > 0 && !stopped;) {
      const { from, to, results } = claim(size);
      const asked = performance.now();
      await worker.play(from, to - from, (result) => {
        if (stopped || results.push(result) > 1) return;
        (delivering = delivering.then(deliverInOrder)).catch(stopping.reject);
      });
      await delivering;
      const quick = performance.now() - asked < CHUNK_MS;
      size = quick ? Math.min(2 * size, MAX_CHUNK_SIZE) : Math.ceil(size * 0.75);
    }
    busy--;
  }

  async function play(): Promise<void> {
    await Promise.all(workers.map(({ ready }) => ready));
    began = performance.now();
    await Promise.all(workers.map(work));
  }

  const stopClock = poll((seconds) => {
    spent.clock += seconds * busy;
    if (!isOver(spent, secondsAllowed(budget, ticks))) return;
    stopping.reject(new BotFault(0, describeOverrun(budget)));
  });
  signal.addEventListener("abort", stop);
  try {
    await Promise.race([play(), stopping.promise]);
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    dropped = error;
  } finally {
    stopped = true;
    stopClock();
    signal.removeEventListener("abort", stop);
    if (began !== undefined) took = (performance.now() - began) / 1000;
    await Promise.all(workers.map((worker) => worker.close()));
  }
  await delivering;
  if (dropped) await forfeitRest([...claimed, ...unclaimed], dropped, batch);
  return { took, spent: spent.cpu };
}

async function forfeitRest(rest: Chunk[], fault: BotFault, batch: Batch): Promise<void> {
  for (const { from, to, results } of rest) {
    for (let seed = from; seed < to && !batch.signal.aborted; seed++) {
      await batch.deliver(results[seed - from] ?? { ...forfeit(seed, fault), unplayed: true });
      if (seed % FORFEITS_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  }
}
