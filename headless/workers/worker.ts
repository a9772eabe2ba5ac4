import { describeError } from "../../storage/game_files.ts";
import { captureConsole } from "../console.ts";
import type { Reply } from "./remote.ts";
import { SERVICES } from "./services.ts";

/** The inside of a worker: it answers a Remote's calls, one at a time. */
export function serveCalls(): void {
  const scope = globalThis as unknown as Worker;
  const send = (reply: Reply): void => scope.postMessage(reply);
  // What a game from outside prints must not reach standard output, which is for results.
  captureConsole((log) => send({ log }));
  scope.onmessage = async ({ data: [name, ...values] }) => {
    try {
      const service = SERVICES[name as keyof typeof SERVICES] as (...values: unknown[]) => unknown;
      send({ result: await service(...values) });
    } catch (error) {
      send({ error: describeError(error) });
    }
  };
  send({ result: "listening" });
}
