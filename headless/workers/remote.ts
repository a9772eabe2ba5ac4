import type { SERVICES } from "./services.ts";

type Services = typeof SERVICES;

export type Reply = { result: unknown } | { error: string } | { log: string };

/** A worker, seen from outside. It runs the program's own entry, so it works in any bundle. */
export class Remote {
  readonly #worker = new Worker(Deno.mainModule, { type: "module" });
  /** Settles once the worker takes calls. */
  readonly listening: Promise<unknown>;
  #pending = { resolve(_: unknown): void {}, reject(_: Error): void {} };

  constructor(log: (text: string) => void) {
    this.listening = this.#reply();
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("log" in data) log(data.log);
      else if ("error" in data) this.#pending.reject(new Error(data.error));
      else this.#pending.resolve(data.result);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#pending.reject(new Error(event.message));
    };
  }

  /** Wait for one call's result before making the next. */
  async call<Name extends keyof Services>(
    name: Name,
    ...values: Parameters<Services[Name]>
  ): Promise<Awaited<ReturnType<Services[Name]>>> {
    await this.listening;
    this.#worker.postMessage([name, ...values]);
    return await this.#reply() as Awaited<ReturnType<Services[Name]>>;
  }

  close(): void {
    this.#worker.terminate();
  }

  #reply(): Promise<unknown> {
    return new Promise((resolve, reject) => this.#pending = { resolve, reject });
  }
}
