import { createBot, handicapped, type Player } from "../../env/bots.ts";
import { BotFault, introduce, type OutsideBot, supervise } from "../../env/outside_bot.ts";
import type { Setup } from "../../env/setup.ts";
import { Remote } from "../workers/remote.ts";
import { type Entrant, startSeconds, within } from "./entrant.ts";
import { ExecBot } from "./exec_bot.ts";

export type Log = (text: string) => void;

/** A bot that is ready to play, and must be closed afterwards. */
export interface Hired extends Player {
  close(): Promise<void>;
}

/** Starts any kind of bot so that it cannot hang or crash this thread. Failing is a BotFault. */
export async function hire(entrant: Entrant, setup: Setup, log: Log): Promise<Hired> {
  if (entrant.kind === "built-in") {
    return { ...createBot(entrant.source, setup, entrant), close: () => Promise.resolve() };
  }
  const introduction = introduce(setup, entrant.lag);
  const host = entrant.kind === "exec" ? new ExecBot(entrant, introduction, log) : new Remote(log);
  try {
    let bot: OutsideBot;
    if (host instanceof ExecBot) await (bot = host).greet();
    else {
      const loading = host.call("host", entrant.source, introduction);
      const wishes = await within(
        startSeconds(entrant),
        loading,
        tooSlow("load", startSeconds(entrant)),
      );
      bot = inWorker(host, wishes, entrant.timeoutSeconds);
    }
    return {
      ...handicapped(supervise(bot, setup), entrant),
      close: async () => await host.close(),
    };
  } catch (cause) {
    await host.close();
    throw new BotFault(0, cause);
  }
}

export function tooSlow(verb: string, seconds: number): string {
  return `it did not ${verb} within ${seconds} s`;
}

function inWorker(remote: Remote, wishes: OutsideBot["wishes"], seconds: number): OutsideBot {
  let newSeed: number | undefined;
  return {
    wishes,
    reset: (seed) => newSeed = seed,
    act(observation, features, tick): Promise<unknown> {
      const answer = remote.call("act", newSeed, observation, features, tick);
      newSeed = undefined;
      return within(seconds, answer, tooSlow("answer", seconds));
    },
  };
}
