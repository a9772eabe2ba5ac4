/// <reference lib="webworker" />
// Hosts a bot away from the page, where an endless loop can be ended. Each run has a new worker.
import "../older_safari.ts";
import { readBotOptions, type UserBot } from "../../bots/user_bot.ts";
import { serveInWorker } from "../../bots/worker.ts";
import { messageOf } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { findGame } from "../../games/list.ts";
import { MAX_PRINTED_IN_A_TICK } from "../../replay/prints.ts";
import { loadJavaScript } from "./javascript.ts";
import type { LabJob } from "./lab_job.ts";
import { loadPython, startPython } from "./python.ts";

/** A message for each line of a flood would hold up the page. */
const PROMPT_LINES_IN_A_TICK = 20;

/** Whether prints are sent at once, as they always are while the bot loads. */
let isPrompt = true;
let inTick = { characters: 0, lines: 0 };

function print(text: string): void {
  const kept = text.slice(0, MAX_PRINTED_IN_A_TICK - inTick.characters);
  if (kept === "") return;
  inTick.characters += kept.length;
  service.print(kept);
  const isDue = inTick.characters === MAX_PRINTED_IN_A_TICK ||
    (kept.endsWith("\n") && inTick.lines++ < PROMPT_LINES_IN_A_TICK);
  if (isPrompt && isDue) flush();
}

/** The page starts its watch on the bot with the first actions, so that a download is not timed. */
function announceStart(): void {
  send({ actions: [] });
  flush();
}

const NO_BOT: UserBot = {
  options: readBotOptions({}),
  view: () => {},
  reset: () => {},
  act: () => 0,
};

let job: LabJob | undefined;
let started: Awaited<ReturnType<typeof startPython>> | undefined;

const { service, send, flush } = serveInWorker({
  loadGame: async (source): Promise<Game> =>
    source.includes("/") ? (await import(source)).default : findGame(source),
  async loadBot(given, context): Promise<UserBot> {
    const { spec, python } = job = given as LabJob;
    if (!python) {
      announceStart();
      const advise = (advice: string): void => send({ advice });
      return await loadJavaScript(spec.source, context, { print, advise });
    }
    started ??= await startPython(python.folder, python.warm, print);
    if (!python.warm) send({ warmStart: started.warm });
    if (job.standsBy) return NO_BOT;
    announceStart();
    return loadPython(started.runner, spec, context.info);
  },
  describeError: messageOf,
  asking(): void {
    inTick = { characters: 0, lines: 0 };
    isPrompt = job?.prompt ?? false;
    if (isPrompt) flush();
  },
});
