import { setTimeout } from "node:timers/promises";
import { messageOf } from "../../engine/errors.ts";
import { describeIoError } from "../../storage/files.ts";
import { LineSplitter } from "../../storage/lines.ts";
import { readCrash } from "../../storage/tracebacks.ts";
import { within } from "../limits/clock.ts";
import { processTree, type Usage } from "../limits/usage.ts";
import { type Program, start, type Started, WINDOWS } from "../processes.ts";

const STDERR_TAIL_LENGTH = 2000;
/** The signals that end a job, how a shell or Java exits on SIGTERM, and Windows' code for Ctrl-C. */
const INTERRUPTIONS = ["SIGTERM", "SIGINT", "SIGHUP", 143, 0xc000013a | 0];

export type Log = (text: string) => void;

export interface Listener {
  /** Each line of its standard output. */
  line(text: string): void;
  /** Its standard error. */
  readonly log: Log;
}

/** A running program that answers in lines. */
export class Child {
  /** Says how it ended, once it has. */
  readonly ended: Promise<string>;
  readonly #process: Started;
  readonly #wrappers: number;
  #stderrTail = "";

  constructor(program: Program, listener: Listener, maxLineLength?: number) {
    const { child } = this.#process = start(program);
    const { promise, resolve: end } = Promise.withResolvers<string>();
    const lines = new LineSplitter(listener.line, maxLineLength);
    this.ended = promise;
    this.#wrappers = program.confined?.wrappers ?? 0;
    this.#describeExit().catch(messageOf).then(end);
    child.stdout?.on("end", () => lines.end()).on("data", (bytes: Uint8Array) => {
      try {
        lines.push(bytes);
      } catch (error) {
        end(`its output's ${describeIoError(error)}`);
        child.stdout.destroy();
      }
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#stderrTail = (this.#stderrTail + text).slice(-STDERR_TAIL_LENGTH);
      listener.log(text);
    });
  }

  /** False if the machine refused to start it, which is no fault of the program's. */
  get started(): boolean {
    return this.#process.child.pid !== undefined;
  }

  write(message: string | Uint8Array): void {
    this.#process.child.stdin?.write(message);
  }

  usage(): Promise<Usage | undefined> {
    return this.#process.usage();
  }

  /** Reaches the program itself, and not a sandbox around it. */
  async signal(signal: "SIGUSR1"): Promise<void> {
    const tree = WINDOWS ? [] : await processTree(this.#process.child.pid as number);
    try {
      Deno.kill(tree[this.#wrappers].id, signal);
    } catch {
      // It has ended, or this system has no signals.
    }
  }

  /** Ends its input, gives it `seconds` to finish, and kills it and all that it started. */
  async close(seconds: number): Promise<void> {
    this.#process.child.stdin?.end();
    if (seconds > 0) await within(seconds, this.ended);
    this.#process.kill();
    await this.ended;
  }

  async #describeExit(): Promise<string> {
    const exit = await this.#process.exited;
    // A scheduler such as Slurm signals all of a job's processes. The wait lets the arcade stop the
    // run first, so that the episode does not count as the bot's failure.
    if (INTERRUPTIONS.includes(exit)) await setTimeout(1000);
    const { error, frame } = readCrash(this.#stderrTail);
    const place = frame?.text.startsWith("at ") ? ` ${frame.text}` : "";
    const how = typeof exit === "number" ? `exit code ${exit}` : exit;
    return this.#process.overflow() ?? `it ended with ${how}${error && ` (${error}${place})`}`;
  }
}
