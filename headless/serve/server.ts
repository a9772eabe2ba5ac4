import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import type { EnvOptions } from "../../env/env.ts";
import { plainArrays } from "../../env/json.ts";
import type { VectorEnv } from "../../env/vector.ts";
import { batchReplier } from "./batch_reply.ts";
import { Inbox } from "./inbox.ts";
import { Requests } from "./requests.ts";

/** No JSON line starts with this byte, so it marks a batch of actions. */
const BATCH = 0;

/** Both block, which is faster than waiting in an event loop. */
export interface Pipes {
  read(buffer: Uint8Array): number | null;
  write(bytes: Uint8Array): void;
}

/** Answers each request with one reply, until the input ends. */
export function serveEnv(game: Game, options: EnvOptions<unknown>, pipes: Pipes): void {
  const requests = new Requests(game, options);
  const inbox = new Inbox(pipes.read);
  const repliers = new WeakMap<VectorEnv, () => Uint8Array>();

  function say(message: object): void {
    pipes.write(new TextEncoder().encode(`${JSON.stringify(message, plainArrays)}\n`));
  }

  function stepBatch(): void {
    const { vector } = requests;
    if (!vector) {
      inbox.takeLine();
      throw new InputError('send the op "vector" before a batch of actions');
    }
    vector.step(inbox.take(1 + vector.count).subarray(1));
    const reply = repliers.get(vector) ?? batchReplier(vector);
    repliers.set(vector, reply);
    pipes.write(reply());
  }

  function answerLine(): void {
    const line = new TextDecoder().decode(inbox.takeLine()).trim();
    if (line !== "") say(requests.answer(line));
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
