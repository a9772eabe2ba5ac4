import type { Log } from "../bots/child.ts";
import { type Call, Remote } from "../remote.ts";
import type { Message, SERVICES } from "./main.ts";

/** A thread in which a built-in bot plays. It starts on `main.ts`, so it works in any bundle. */
export class Thread extends Remote<typeof SERVICES> {
  readonly #worker = new Worker(Deno.mainModule, { type: "module" });
  readonly #listening = Promise.withResolvers<void>();

  constructor(log: Log) {
    super();
    this.#worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data === "listening") this.#listening.resolve();
      else if ("log" in data) log(data.log);
      else this.receive(data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.fail(new Error(event.message));
    };
  }

  close(): void {
    this.#worker.terminate();
  }

  protected post(call: Call): void {
    this.#listening.promise.then(() => this.#worker.postMessage(call));
  }
}
