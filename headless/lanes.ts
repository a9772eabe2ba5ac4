import { forfeit } from "../env/episode.ts";
import { BotFault } from "../env/user_bot.ts";
import { startSeconds, within } from "./bots/spec.ts";
import { type Log, startBot, tooSlow } from "./bots/start.ts";
import { type Job, type Played, type PlaySeeds, seedPlayer, setupOf } from "./job.ts";
import { Remote } from "./workers/remote.ts";
import { PULSE_SEED, PULSE_TICK } from "./workers/services.ts";

/** One copy of a bot at work. After a failure it is closed, and a new one takes its place. */
export interface Lane {
  readonly play: PlaySeeds;
  close(): Promise<void> | void;
}

/** A bot that cannot start gives a lane that forfeits its first episode. */
export async function openLane(job: Job, log: Log): Promise<Lane> {
  try {
    return job.spec.kind === "exec" ? await programLane(job, log) : await workerLane(job, log);
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    return { play: (from) => Promise.resolve([forfeit(from, error)]), close(): void {} };
  }
}

/** The program has a core of its own, so its games can be stepped in this thread. */
async function programLane(job: Job, log: Log): Promise<Lane> {
  const setup = await setupOf(job);
  const bot = await startBot(job.spec, setup, log);
  return { play: seedPlayer(job, setup, bot), close: bot.close };
}

async function workerLane(job: Job, log: Log): Promise<Lane> {
  const { spec } = job;
  const remote = new Remote(log);
  const pulse = new Float64Array(new SharedArrayBuffer(2 * Float64Array.BYTES_PER_ELEMENT));
  const close = (): void => remote.close();
  await remote.listening;
  const preparing = remote.call("prepare", job, pulse);
  if (spec.kind === "built-in") {
    await preparing;
    return { play: (from, count) => remote.call("play", from, count), close };
  }
  const seconds = startSeconds(spec);
  await within(seconds, preparing, tooSlow("load", seconds)).catch((cause) => {
    close();
    throw new BotFault(0, cause);
  });

  async function play(from: number, count: number): Promise<Played[]> {
    pulse.set([from, 0]);
    try {
      return await whileBeating(pulse, spec.timeoutSeconds, remote.call("play", from, count));
    } catch (cause) {
      close();
      const lost = forfeit(pulse[PULSE_SEED], new BotFault(pulse[PULSE_TICK], cause));
      if (lost.seed === from) return [lost];
      // The results before it went down with the worker.
      const relief = await openLane(job, log);
      const before = await relief.play(from, lost.seed - from).finally(relief.close);
      return before.at(-1)?.fault === undefined ? [...before, lost] : before;
    }
  }

  return { play, close };
}

/** Rejects if the pulse stands still for `seconds`, unless that is 0. */
function whileBeating<Result>(
  pulse: Float64Array,
  seconds: number,
  work: Promise<Result>,
): Promise<Result> {
  if (seconds === 0) return work;
  return new Promise((resolve, reject) => {
    let last = { beat: pulse.join(), at: performance.now() };
    const timer = setInterval(() => {
      if (pulse.join() !== last.beat) last = { beat: pulse.join(), at: performance.now() };
      if (performance.now() - last.at < 1000 * seconds) return;
      clearInterval(timer);
      reject(new Error(tooSlow("answer", seconds)));
    }, Math.min(50, 100 * seconds));
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
