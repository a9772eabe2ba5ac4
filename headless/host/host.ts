import { BotFault } from "../../env/user_bot.ts";
import { Child, type Log } from "../bots/child.ts";
import { startSeconds } from "../bots/spec.ts";
import { within } from "../clock.ts";
import type { Job, Played } from "../job.ts";
import type { SERVICES } from "./inside.ts";
import { MAX_MESSAGE_LENGTH, type Message } from "./messages.ts";

type Services = typeof SERVICES;

/** A host of a program has that to end first. */
const CLOSING_SECONDS = 5;

/**
 * A second `arcade` process, in which a user's bot plays. Whatever the bot prints, leaks or kills
 * stays in there. Its failures are BotFaults, after which the host is closed.
 */
export class Host {
  readonly ready: Promise<void>;
  readonly #child: Child;
  readonly #isModule: boolean;
  #pending = Promise.withResolvers<unknown>();
  #failure: Error | undefined;
  #closing: Promise<void> | undefined;

  constructor(job: Job, log: Log, played?: (result: Played) => void) {
    const mark = `\x1e${crypto.randomUUID()}`;
    const command = [...ownCommand(), "--host-a-bot", mark];
    this.#isModule = job.spec.kind === "module";
    const line = (text: string): void => {
      const at = text.indexOf(mark);
      if (at !== 0) log(at < 0 ? `${text}\n` : text.slice(0, at));
      if (at < 0 || this.#failure) return;
      const message = readMessage(text.slice(at + mark.length));
      if ("played" in message) played?.(message.played);
      else if ("result" in message) this.#pending.resolve(message.result);
      else if ("error" in message) this.#fail(new Error(message.error));
      else this.#fail(new BotFault(message.tick, message.fault));
    };
    this.#child = new Child({ command, cwd: job.spec.folder }, { line, log }, MAX_MESSAGE_LENGTH);
    this.#child.ended.then((how) => this.#fail(new BotFault(0, how)));
    this.ready = this.#prepare(job);
  }

  /** Wait for one call's result before making the next. */
  async call<Name extends keyof Services>(
    name: Name,
    ...values: Parameters<Services[Name]>
  ): Promise<Awaited<ReturnType<Services[Name]>>> {
    if (this.#failure) throw this.#failure;
    this.#pending = Promise.withResolvers();
    this.#child.write(`${JSON.stringify([name, ...values])}\n`);
    return await this.#pending.promise as Awaited<ReturnType<Services[Name]>>;
  }

  close(): Promise<void> {
    return this.#closing ??= this.#child.close(this.#isModule ? 0 : CLOSING_SECONDS);
  }

  async #prepare(job: Job): Promise<void> {
    // The host times a program's start itself, and can say more. This is for a stuck compiler.
    const seconds = startSeconds(job.spec) * (this.#isModule ? 1 : 2);
    try {
      if (await within(seconds, this.call("prepare", job))) return;
      throw new BotFault(0, `it did not load within ${seconds} s`);
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  #fail(error: Error): void {
    this.#pending.reject(this.#failure ??= error);
    this.close();
  }
}

function readMessage(text: string): Message {
  try {
    return JSON.parse(text);
  } catch {
    return { fault: "something that it started printed into the middle of a result", tick: 0 };
  }
}

/** The command that runs this very program: a binary, the source, or a bundle. */
function ownCommand(): string[] {
  if (Deno.build.standalone) return [Deno.execPath()];
  const permissions = ["read", "write", "env", "run"].map((name) => `--allow-${name}`);
  const config = Deno.mainModule.endsWith(".ts") ? [] : ["--no-config", "--no-lock"];
  const flags = ["--quiet", "--no-prompt", ...config, ...permissions];
  return [Deno.execPath(), "run", ...flags, Deno.mainModule];
}
