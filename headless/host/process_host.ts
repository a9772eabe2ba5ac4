import { BotFault } from "../../bots/episode.ts";
import { Host, type Listener, type Report, type Request } from "../../bots/host.ts";
import { type BotSpec, runsInHost } from "../../bots/spec.ts";
import { Child } from "../bots/child.ts";
import { ownCommand } from "../installation.ts";
import { MAX_MESSAGE_LENGTH } from "./messages.ts";

/** Time for a host to stop the bot's program and clean up. A module's host is killed at once. */
const CLOSING_SECONDS = 5;

/** A second `arcade` process, so that a user's bot cannot harm the first by prints, leaks or crashes. */
export class ProcessHost extends Host {
  readonly #child: Child;
  readonly #isModule: boolean;
  #closing: Promise<void> | undefined;

  constructor(spec: BotSpec, listener: Listener) {
    super(listener);
    const prefix = `\x1e${crypto.randomUUID()}`;
    const command = [...ownCommand(), "--host-a-bot", prefix];
    this.#isModule = runsInHost(spec);
    const log = (printed: string): void => this.listener({ printed });
    const line = (text: string): void => {
      const at = text.indexOf(prefix);
      if (at !== 0) log(at < 0 ? `${text}\n` : text.slice(0, at));
      if (at < 0) return;
      const report = readReport(text.slice(at + prefix.length));
      if ("fault" in report) this.abandon(new BotFault(report.tick, report.fault));
      else this.receive(report);
    };
    this.#child = new Child(
      // A confined hand-in's folder may hold a deno.json, which the host must not obey.
      {
        command,
        cwd: spec.handIn?.sandbox ? undefined : spec.handIn?.working,
        needsConsole: spec.terminal !== undefined,
      },
      { line, log },
      MAX_MESSAGE_LENGTH,
    );
    this.#child.ended.then((how) =>
      this.abandon(
        this.#child.started
          ? new BotFault(0, how)
          : new Error(`cannot start a process for ${spec.name}: ${how}`),
      )
    );
  }

  close(): Promise<void> {
    return this.#closing ??= this.#child.close(this.#isModule ? 0 : CLOSING_SECONDS);
  }

  protected post(request: Request): void {
    this.#child.write(`${JSON.stringify(request)}\n`);
  }
}

function readReport(text: string): Report {
  try {
    return JSON.parse(text);
  } catch {
    return { fault: "something that it started printed into the middle of a result", tick: 0 };
  }
}
