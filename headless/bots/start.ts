import { type AsyncBot, createBot, handicapped } from "../../env/bots.ts";
import { BotFault, introduce, supervise, type UserBot } from "../../env/user_bot.ts";
import type { Setup } from "../../env/setup.ts";
import { Remote } from "../workers/remote.ts";
import { type BotSpec, startSeconds, within } from "./spec.ts";
import { ExecBot } from "./exec_bot.ts";

export type Log = (text: string) => void;

/** A bot that is ready to play, and must be closed afterwards. */
export interface RunningBot extends AsyncBot {
  close(): Promise<void>;
}

/** Starts any kind of bot so that it cannot hang or crash this thread. Failing is a BotFault. */
export async function startBot(spec: BotSpec, setup: Setup, log: Log): Promise<RunningBot> {
  if (spec.kind === "built-in") {
    return { ...createBot(spec.source, setup, spec), close: () => Promise.resolve() };
  }
  const introduction = introduce(setup, spec.lag);
  const host = spec.kind === "exec" ? new ExecBot(spec, introduction, log) : new Remote(log);
  try {
    let bot: UserBot;
    if (host instanceof ExecBot) await (bot = host).greet();
    else {
      const loading = host.call("host", spec.source, introduction);
      const options = await within(
        startSeconds(spec),
        loading,
        tooSlow("load", startSeconds(spec)),
      );
      bot = inWorker(host, options, spec.timeoutSeconds);
    }
    return {
      ...handicapped(supervise(bot, setup), spec),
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

function inWorker(remote: Remote, options: UserBot["options"], seconds: number): UserBot {
  let newSeed: number | undefined;
  return {
    options,
    reset: (seed) => newSeed = seed,
    act(observation, features, tick): Promise<unknown> {
      const answer = remote.call("act", newSeed, observation, features, tick);
      newSeed = undefined;
      return within(seconds, answer, tooSlow("answer", seconds));
    },
  };
}
