import { createBot } from "../../env/bots.ts";
import { playEpisode } from "../../env/episode.ts";
import { type Job, layTable, type Played } from "../job.ts";

let playSeed: (seed: number) => Played;

/** What a worker does when asked: it plays whole episodes with a built-in bot. */
export const SERVICES = {
  async prepare(job: Job): Promise<void> {
    const { setup, game, complete } = await layTable(job);
    const bot = createBot(job.spec.source, setup, job.spec);
    playSeed = (seed) => complete(playEpisode(game, bot, seed, job.maxTicks));
  },

  play: (from: number, count: number): Played[] =>
    Array.from({ length: count }, (_, i) => playSeed(from + i)),
};
