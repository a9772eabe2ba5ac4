import { createBot, type WatchedBot } from "../../bots/built_in.ts";
import { BotFault } from "../../bots/user_bot.ts";
import { toBase64 } from "../../encoding/base64.ts";
import type { Setup } from "../../engine/setup.ts";
import { Host } from "../host/host.ts";
import { newJob } from "../job.ts";
import type { Log } from "./child.ts";
import type { BotSpec } from "./spec.ts";

export type { Log };

/** A bot that is ready to play, and must be closed afterwards. */
export interface RunningBot extends WatchedBot {
  close(): Promise<void>;
}

/**
 * Starts any kind of bot so that it cannot hang or crash this process. Failing is a BotFault. What
 * it prints on a tick reaches `log` before its answer does.
 */
export async function startBot(spec: BotSpec, setup: Setup, log: Log): Promise<RunningBot> {
  if (spec.kind === "built-in") {
    return { ...createBot(spec.source, setup, spec), close: () => Promise.resolve() };
  }
  const host = new Host(newJob(setup, spec, 0, false), log);
  await host.ready;
  let newSeed: number | undefined;
  let tick = 0;
  return {
    reset(seed): void {
      newSeed = seed;
      tick = 0;
    },
    async act(_, game): Promise<number> {
      const [now, seed] = [tick++, newSeed];
      newSeed = undefined;
      try {
        return await host.call("act", toBase64(game.snapshot()), seed);
      } catch (error) {
        throw error instanceof BotFault ? new BotFault(now, error) : error;
      }
    },
    close: () => host.close(),
  };
}
