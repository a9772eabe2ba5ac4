import { createBot, handicapped } from "../../env/bots.ts";
import {
  type BotOptions,
  introduce,
  type Introduction,
  supervise,
  type UserBot,
} from "../../env/user_bot.ts";
import { loadModuleBot } from "../bots/module_bot.ts";
import { type Job, type Played, type PlaySeeds, seedPlayer, setupOf } from "../job.ts";

/** A worker's pulse is the seed and the tick that its bot is thinking about. */
export const PULSE_SEED = 0;
export const PULSE_TICK = 1;

let playSeeds: PlaySeeds;
let hosted: UserBot;
let pulse: Float64Array;

/** What a worker does when asked: whole episodes (`prepare`, `play`), or one bot's answers. */
export const SERVICES = {
  async prepare(job: Job, sharedPulse: Float64Array): Promise<void> {
    const { spec } = job;
    const setup = await setupOf(job);
    pulse = sharedPulse;
    if (spec.kind === "built-in") {
      playSeeds = seedPlayer(job, setup, createBot(spec.source, setup, spec));
      return;
    }
    const bot = await loadModuleBot(spec.source, introduce(setup, spec.lag));
    const act: UserBot["act"] = (observation, features, tick) =>
      bot.act(observation, features, pulse[PULSE_TICK] = tick);
    const playOne = seedPlayer(job, setup, handicapped(supervise({ ...bot, act }, setup), spec));
    playSeeds = async (from, count) => {
      const results: Played[] = [];
      for (let seed = from; seed < from + count && results.at(-1)?.fault === undefined; seed++) {
        pulse.set([seed, 0]);
        results.push(...await playOne(seed, 1));
      }
      return results;
    };
  },

  play: (from: number, count: number): Promise<Played[]> => playSeeds(from, count),

  async host(path: string, introduction: Introduction): Promise<BotOptions> {
    hosted = await loadModuleBot(path, introduction);
    return hosted.options;
  },

  act(newSeed: number | undefined, ...question: Parameters<UserBot["act"]>): unknown {
    if (newSeed !== undefined) hosted.reset(newSeed);
    return hosted.act(...question);
  },
};
