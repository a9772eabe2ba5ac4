import { BotFault } from "../../bots/user_bot.ts";
import { Child, type Log } from "../bots/child.ts";
import { startSeconds } from "../bots/spec.ts";
import { within } from "../clock.ts";
import type { Job, Played } from "../job.ts";
import { type Call, Remote } from "../remote.ts";
import type { SERVICES } from "./main.ts";
import { MAX_MESSAGE_LENGTH, type Message } from "./messages.ts";

/** Time for a host to stop the bot's program and clean up. A module's host is killed at once. */
const CLOSING_SECONDS = 5;

export interface HostListener {
  played(result: Played): void;
  /** Gets the ticks played since its last call, within an episode too. */
  advanced(ticks: number): void;
}

/**
 * A second `arcade` process, in which a user's bot plays, so that the bot's prints, leaks and
 * crashes cannot harm the first. The bot's failures are thrown as BotFaults.
 */
export class Host extends Remote<typeof SERVICES> {
  readonly ready: Promise<void>;
  readonly #child: Child;
  readonly #isModule: boolean;
  #closing: Promise<void> | undefined;

  constructor(job: Job, log: Log, listener?: HostListener) {
    super();
    const prefix = `\x1e${crypto.randomUUID()}`;
    const command = [...ownCommand(), "--host-a-bot", prefix];
    this.#isModule = job.spec.kind === "module";
    const line = (text: string): void => {
      const at = text.indexOf(prefix);
      if (at !== 0) log(at < 0 ? `${text}\n` : text.slice(0, at));
      if (at < 0 || this.failure) return;
      const message = readMessage(text.slice(at + prefix.length));
      if ("played" in message) listener?.played(message.played);
      else if ("newTicks" in message) listener?.advanced(message.newTicks);
      else this.receive(message);
    };
    this.#child = new Child(
      { command, cwd: job.spec.handIn?.working, needsConsole: job.spec.terminal !== undefined },
      { line, log },
      MAX_MESSAGE_LENGTH,
    );
    this.#child.ended.then((how) =>
      this.fail(
        this.#child.started
          ? new BotFault(0, how)
          : new Error(`cannot start a process for ${job.spec.name}: ${how}`),
      )
    );
    this.ready = this.#prepare(job);
  }

  close(): Promise<void> {
    return this.#closing ??= this.#child.close(this.#isModule ? 0 : CLOSING_SECONDS);
  }

  protected post(call: Call): void {
    this.#child.write(`${JSON.stringify(call)}\n`);
  }

  async #prepare(job: Job): Promise<void> {
    // The host times a program's start itself, with a better message, so here the limit is
    // doubled. It then catches only a stuck compiler.
    const seconds = startSeconds(job.spec) * (this.#isModule ? 1 : 2);
    try {
      if (await within(seconds, this.call("prepare", job))) return;
      throw new BotFault(0, `it did not load within ${seconds} s`);
    } catch (error) {
      await this.close();
      throw error;
    }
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
  // A project made for tsc imports "./helper" or "./helper.js", and means helper.ts.
  const flags = ["--quiet", "--no-prompt", "--sloppy-imports", ...config, ...permissions];
  return [Deno.execPath(), "run", ...flags, Deno.mainModule];
}
