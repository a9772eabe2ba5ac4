// Both ends of a host that is a Web Worker: a thread of the command, or a page's worker.
import { Host, type Listener, type Report, type Request } from "./host.ts";
import { BotService, type Place } from "./service.ts";

/** News is gathered for this long, since a message costs more than a short episode. */
const GATHER_MS = 50;

export class WorkerHost extends Host {
  readonly #worker: Worker;
  readonly #listening = Promise.withResolvers<void>();

  /** The script must call `serveInWorker`. */
  constructor(script: string, listener: Listener) {
    super(listener);
    this.#worker = new Worker(script, { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<Report[]>) => {
      this.#listening.resolve();
      for (const report of data) this.receive(report);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.abandon(new Error(event.message));
    };
  }

  close(): void {
    this.#worker.terminate();
  }

  protected post(request: Request): void {
    this.#listening.promise.then(() => this.#worker.postMessage(request));
  }
}

/** Answers a WorkerHost. `flush` sends the news so far at once. */
export function serveInWorker(
  place: Omit<Place, "send">,
): { service: BotService; send(report: Report): void; flush(): void } {
  const scope = globalThis as unknown as Worker;
  let gathered: Report[] = [];
  let sentAt = 0;

  function flush(): void {
    scope.postMessage(gathered);
    [gathered, sentAt] = [[], performance.now()];
  }

  function send(report: Report): void {
    gathered.push(report);
    if (performance.now() - sentAt > GATHER_MS) flush();
  }

  const service = new BotService({ ...place, send });
  scope.onmessage = ({ data }: MessageEvent<Request>) => service.answer(data).then(flush);
  // An empty message says that it is listening.
  flush();
  return { service, send, flush };
}
