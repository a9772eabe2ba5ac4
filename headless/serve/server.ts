import { plainArrays } from "../../encoding/json.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import type { EnvOptions } from "../../env/options.ts";
import { Inbox } from "./inbox.ts";
import { Requests } from "./requests.ts";

/** No JSON line starts with this byte, so it marks a batch of actions. */
const BATCH = 0;

/** Both block, which is faster than waiting in an event loop. */
export interface Pipes {
  read(buffer: Uint8Array): number | null;
  write(bytes: Uint8Array): void;
}

/** Returns the function that writes a message as a line of JSON. */
export function sayTo({ write }: Pipes): (message: object) => void {
  return (message) => write(new TextEncoder().encode(`${JSON.stringify(message, plainArrays)}\n`));
}

/** Answers each request with one reply, until the input ends. */
export function serveEnv(game: Game, options: EnvOptions<unknown>, pipes: Pipes): void {
  const requests = new Requests(game, options, pipes.write);
  const inbox = new Inbox(pipes.read);
  const say = sayTo(pipes);

  function stepBatch(): void {
    const size = requests.batchSize;
    requests.stepBatch(size === undefined ? inbox.takeLine() : inbox.take(1 + size).subarray(1));
  }

  function answerLine(): void {
    const line = new TextDecoder().decode(inbox.takeLine()).trim();
    const reply = line === "" ? undefined : requests.answer(line);
    if (reply) say(reply);
  }

  say(requests.hello);
  for (let first; (first = inbox.peek()) !== undefined;) {
    try {
      if (first === BATCH) stepBatch();
      else answerLine();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      say({ error: error.message });
    }
  }
}
