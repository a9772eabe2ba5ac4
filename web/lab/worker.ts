/// <reference lib="webworker" />
// Hosts a bot away from the page, where an endless loop can be ended.
import type { UserBot } from "../../bots/user_bot.ts";
import { serveInWorker } from "../../bots/worker.ts";
import { messageOf } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { findGame } from "../../games/list.ts";
import { MAX_PRINTED_IN_A_TICK } from "../../replay/prints.ts";
import { loadJavaScript } from "./javascript.ts";
import { loadPython, startPython } from "./python.ts";

/** The page names the folder of Pyodide's files after the # of this script's address. */
const PYTHON_FOLDER = location.hash.slice(1);

let printedInTick = 0;

/** An endless loop that prints must not flood the page. */
function print(text: string): void {
  const kept = text.slice(0, MAX_PRINTED_IN_A_TICK - printedInTick);
  printedInTick += kept.length;
  if (kept !== "") service.print(kept);
}

/** The page starts its watch on the bot with the first news, so that a download is not timed. */
function announceStart(): void {
  printedInTick = 0;
  send({ actions: [] });
  flush();
}

const { service, send, flush } = serveInWorker({
  loadGame: async (source): Promise<Game> =>
    source.includes("/") ? (await import(source)).default : findGame(source),
  async loadBot({ spec }, context): Promise<UserBot> {
    if (spec.kind === "module") {
      announceStart();
      return await loadJavaScript(spec.source, context, print);
    }
    const runner = await startPython(PYTHON_FOLDER, print);
    announceStart();
    return loadPython(runner, spec, context.info);
  },
  describeError: messageOf,
  asking: () => printedInTick = 0,
});
