// What runs in a Thread: whole episodes with a built-in bot.
import { createBot } from "../../bots/built_in.ts";
import { episodePlayer } from "../../bots/episode.ts";
import { captureConsole } from "../console.ts";
import { type Job, type Played, prepareJob } from "../job.ts";
import { answer, type Reply } from "../remote.ts";

export type Message = "listening" | { readonly log: string } | Reply;

let playSeed: (seed: number) => Played;

export const SERVICES = {
  async prepare(job: Job): Promise<void> {
    const { setup, game, complete } = await prepareJob(job);
    const bot = createBot(job.spec.source, setup, job.spec);
    const play = episodePlayer(game, bot, job.maxTicks);
    playSeed = (seed) => complete(play(seed));
  },

  play: (from: number, count: number): Played[] =>
    Array.from({ length: count }, (_, i) => playSeed(from + i)),
};

export function runThread(): void {
  const scope = globalThis as unknown as Worker;
  const send = (message: Message): void => scope.postMessage(message);
  // What a game from outside prints must not reach standard output, which is for results.
  captureConsole((log) => send({ log }));
  scope.onmessage = async ({ data }) => send(await answer(SERVICES, data));
  send("listening");
}
