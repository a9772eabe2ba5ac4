// Both ends of a call to another thread or process. What carries the messages is left to each.
import { BotFault } from "../bots/user_bot.ts";
import { describeError } from "../storage/game_files.ts";

type Services = Readonly<Record<string, (...values: never[]) => unknown>>;

export type Call = readonly [name: string, ...values: unknown[]];

export type Reply =
  | { readonly result: unknown }
  /** The bot has failed. */
  | { readonly fault: string; readonly tick: number }
  /** The game has failed, or the arcade. */
  | { readonly error: string };

/** The caller's end. Any failure closes it, and is thrown again by every later call. */
export abstract class Remote<Offered extends Services> {
  protected failure: Error | undefined;
  #pending: PromiseWithResolvers<unknown> | undefined;

  abstract close(): Promise<void> | void;
  protected abstract post(call: Call): void;

  /** Wait for one call's result before making the next. */
  async call<Name extends keyof Offered & string>(
    name: Name,
    ...values: Parameters<Offered[Name]>
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    if (this.failure) throw this.failure;
    this.#pending = Promise.withResolvers();
    this.post([name, ...values]);
    return await this.#pending.promise as Awaited<ReturnType<Offered[Name]>>;
  }

  protected receive(reply: Reply): void {
    if ("result" in reply) this.#pending?.resolve(reply.result);
    else if ("error" in reply) this.fail(new Error(reply.error));
    else this.fail(new BotFault(reply.tick, reply.fault));
  }

  protected fail(error: Error): void {
    this.failure ??= error;
    this.#pending?.reject(this.failure);
    this.close();
  }
}

/** The other end: runs a call, and turns its result or its error into a reply. */
export async function answer(services: Services, [name, ...values]: Call): Promise<Reply> {
  try {
    // JSON would drop a result of undefined.
    return { result: await services[name](...values as never[]) ?? null };
  } catch (error) {
    if (error instanceof BotFault) return { fault: error.message, tick: error.tick };
    return { error: describeError(error) };
  }
}
