import { pathToFileURL } from "node:url";
import { type Introduction, readBotOptions, type UserBot } from "../../env/user_bot.ts";

/** A module exports these, or an object that has them as its default, or `act` as its default. */
interface BotModule {
  readonly default?: BotModule | BotModule["act"];
  readonly options?: unknown;
  reset?(seed: number, setup: Introduction): void;
  act?(observation: unknown, features: Float32Array | undefined): unknown;
}

/** Runs the user's code in this thread, so call it only in a worker, which can be stopped. */
export async function loadModuleBot(path: string, introduction: Introduction): Promise<UserBot> {
  const url = pathToFileURL(path).href;
  const module: BotModule = await import(url);
  const bot = typeof module.default === "function"
    ? { ...module, act: module.default }
    : module.default ?? module;
  if (typeof bot.act !== "function") throw new Error("it exports no function act(observation)");

  /** Adds the line of the bot's file at which an error arose. */
  function locate(error: unknown): never {
    const stack = error instanceof Error ? error.stack ?? "" : "";
    const line = /^:(\d+)/.exec(stack.split(url)[1] ?? "")?.[1];
    throw new Error(`it threw ${String(error)}${line ? ` at line ${line}` : ""}`);
  }

  return {
    options: readBotOptions(bot.options ?? module.options ?? {}),
    reset(seed): void {
      try {
        bot.reset?.(seed, introduction);
      } catch (error) {
        locate(error);
      }
    },
    act(observation, features): unknown {
      try {
        const answer = bot.act?.(observation, features);
        return answer instanceof Promise ? answer.catch(locate) : answer;
      } catch (error) {
        return locate(error);
      }
    },
  };
}
