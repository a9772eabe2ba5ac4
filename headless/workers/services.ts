import { createBot, handicapped } from "../../env/bots.ts";
import {
  introduce,
  type Introduction,
  type OutsideBot,
  supervise,
  type Wishes,
} from "../../env/outside_bot.ts";
import { loadModuleBot } from "../bots/module_bot.ts";
import { type Job, type Played, type PlaySeeds, seedPlayer, setupOf } from "../job.ts";

/** A worker's pulse is the seed and the tick that its bot is thinking about. */
export const PULSE_SEED = 0;
export const PULSE_TICK = 1;

let playSeeds: PlaySeeds;
let hosted: OutsideBot;
let pulse: Float64Array;

/** What a worker does when asked: whole episodes (`prepare`, `play`), or one bot's answers. */
export const SERVICES = {
  async prepare(job: Job, sharedPulse: Float64Array): Promise<void> {
    const { entrant } = job;
    const setup = setupOf(job);
    pulse = sharedPulse;
    if (entrant.kind === "built-in") {
      playSeeds = seedPlayer(job, createBot(entrant.source, setup, entrant));
      return;
    }
    const bot = await loadModuleBot(entrant.source, introduce(setup, entrant.lag));
    const act: OutsideBot["act"] = (observation, features, tick) =>
      bot.act(observation, features, pulse[PULSE_TICK] = tick);
    const playOne = seedPlayer(job, handicapped(supervise({ ...bot, act }, setup), entrant));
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

  async host(path: string, introduction: Introduction): Promise<Wishes> {
    hosted = await loadModuleBot(path, introduction);
    return hosted.wishes;
  },

  act(newSeed: number | undefined, ...question: Parameters<OutsideBot["act"]>): unknown {
    if (newSeed !== undefined) hosted.reset(newSeed);
    return hosted.act(...question);
  },
};
