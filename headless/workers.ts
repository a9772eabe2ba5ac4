import { forfeit } from "../bots/episode.ts";
import { BotFault } from "../bots/user_bot.ts";
import { decodeReplay } from "../replay/replay.ts";
import { findMismatch } from "../replay/verify.ts";
import { findStoredGame } from "../storage/game_files.ts";
import type { Log } from "./bots/child.ts";
import { Host, type HostListener } from "./host/host.ts";
import type { Job, Played } from "./job.ts";
import { Thread } from "./thread/thread.ts";

/** One copy of a bot, in a thread or a host. Both promises reject with a BotFault if it cannot start. */
export interface BatchWorker {
  readonly ready: Promise<unknown>;
  /** Plays `count` seeds from `from`, and hands over each result in turn. */
  play(from: number, count: number, each: (result: Played) => void): Promise<void>;
  /** It may be called at any moment. */
  close(): Promise<void> | void;
}

export function startWorker(job: Job, log: Log, advanced: HostListener["advanced"]): BatchWorker {
  return job.spec.kind === "built-in" ? threadWorker(job, log) : hostWorker(job, log, advanced);
}

function threadWorker(job: Job, log: Log): BatchWorker {
  const thread = new Thread(log);
  return {
    ready: thread.call("prepare", job),
    play: async (from, count, each) => (await thread.call("play", from, count)).forEach(each),
    close: () => thread.close(),
  };
}

/** A bot that crashes its host loses that episode, and goes on in a new one. */
function hostWorker(job: Job, log: Log, advanced: HostListener["advanced"]): BatchWorker {
  let next = 0;
  let deliver: (result: Played) => void;
  let closed = false;

  function played(result: Played): void {
    next++;
    deliver(job.spec.kind === "module" ? verified(result) : result);
  }

  const first = new Host(job, log, { played, advanced });
  let host: Host | undefined = first;
  return {
    ready: first.ready,
    async play(from, count, each): Promise<void> {
      deliver = each;
      for (next = from; next < from + count && !closed;) {
        await (host ??= new Host(job, log, { played, advanced })).ready;
        try {
          await host.call("play", next, from + count - next);
        } catch (error) {
          if (!(error instanceof BotFault) || closed) throw error;
          if (next < from + count) played(forfeit(next, error));
          await host.close();
          host = undefined;
        }
      }
    },
    close(): Promise<void> | undefined {
      closed = true;
      return host?.close();
    },
  };
}

/** A module could tamper with the game in its host, so its replay is verified here. */
function verified(result: Played): Played {
  const { seed, replay, fault } = result;
  if (replay === undefined || fault !== undefined) return result;
  const mismatch = findMismatch(decodeReplay(replay, findStoredGame));
  if (!mismatch) return result;
  const cause = `it changed the game, as by replacing a built-in function (${mismatch})`;
  return forfeit(seed, new BotFault(0, cause));
}
