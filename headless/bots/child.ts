// Node's streams cost a third as much for each line as those of `Deno.Command`.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { describeIoError } from "../../storage/files.ts";
import { LineSplitter } from "../../storage/lines.ts";
import { readCrash } from "../../storage/tracebacks.ts";
import { within } from "../clock.ts";
import { inShell, killGroup, WINDOWS } from "../processes.ts";

const LAST_WORDS_LENGTH = 2000;
/** How long what it wrote may take to arrive once it has ended. */
const DRAIN_SECONDS = 0.3;
/** The exit code of a shell or of Java. */
const ENDED_BY_SIGTERM = 143;

export type Log = (text: string) => void;

export interface Program {
  /** A program and its arguments, or a line for the shell. */
  readonly command: readonly string[] | string;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly longestLine?: number;
}

export interface Listener {
  /** Each line of its standard output. */
  line(text: string): void;
  /** Its standard error. */
  readonly log: Log;
}

/** Another program, which is talked to in lines. */
export class Child {
  /** Says how it ended, once it has. */
  readonly ended: Promise<string>;
  readonly #process: ChildProcessWithoutNullStreams;
  #lastWords = "";

  constructor({ command, cwd, env, longestLine }: Program, listener: Listener) {
    const [file, ...args] = typeof command === "string" ? inShell(command) : command;
    const child = this.#process = spawn(file, args, {
      cwd,
      env: { ...Deno.env.toObject(), NO_COLOR: "1", ...env },
      // `cmd` has its own rules for quotes, so it must get a line as it was typed.
      windowsVerbatimArguments: typeof command === "string",
      // A process group of its own lets `close` reach whatever it has started.
      detached: !WINDOWS,
    });
    const { promise, resolve: end } = Promise.withResolvers<string>();
    const drained = new Promise((resolve) => child.on("close", resolve));
    const lines = new LineSplitter(listener.line, longestLine);
    this.ended = promise;
    child.on("error", ({ message }) => {
      end(/ENOENT/.test(message) ? `it needs ${file}, which is not on the PATH` : message);
    });
    child.on("exit", async (code, signal) => {
      await within(DRAIN_SECONDS, drained);
      // A scheduler signals all of a job's processes. The run must stop before this counts as a loss.
      if (/TERM|INT|HUP/.test(signal ?? "") || code === ENDED_BY_SIGTERM) await setTimeout(1000);
      end(`it ended with ${signal ?? `exit code ${code}`}${describeCrash(this.#lastWords)}`);
    });
    // One that has gone shows as `ended`.
    child.stdin?.on("error", () => {});
    child.stdout?.on("end", () => lines.end()).on("data", (bytes: Uint8Array) => {
      try {
        lines.push(bytes);
      } catch (error) {
        end(`its output's ${describeIoError(error)}`);
        child.stdout.destroy();
      }
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#lastWords = (this.#lastWords + text).slice(-LAST_WORDS_LENGTH);
      listener.log(text);
    });
  }

  write(message: string | Uint8Array): void {
    this.#process.stdin?.write(message);
  }

  signal(signal: "SIGUSR1"): void {
    if (!WINDOWS) this.#process.kill(signal);
  }

  /** Ends its input, gives it `seconds` to finish, and kills it and all that it started. */
  async close(seconds: number): Promise<void> {
    const { pid, stdin } = this.#process;
    if (pid === undefined) return;
    stdin.end();
    if (seconds > 0) await within(seconds, this.ended);
    killGroup(pid);
    await this.ended;
  }
}

function describeCrash(stderr: string): string {
  const { error, frame } = readCrash(stderr);
  return error && ` (${error}${frame?.text.startsWith("at ") ? ` ${frame.text}` : ""})`;
}
