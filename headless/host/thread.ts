// What runs in a thread that hosts a built-in bot.
import { serveInWorker } from "../../bots/worker.ts";
import { describeError, loadGame } from "../../storage/game_files.ts";
import { captureConsole } from "../console.ts";

export function runThread(): void {
  const { send } = serveInWorker({ loadGame, describeError });
  // What a game from outside prints must not reach standard output, which is for results.
  captureConsole((printed) => send({ printed }));
}
