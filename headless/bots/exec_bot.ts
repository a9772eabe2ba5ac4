import { quote } from "../../engine/errors.ts";
import { readLines } from "../../storage/lines.ts";
import { plainArrays } from "../../env/json.ts";
import { type Introduction, readAnswer, readBotOptions, type UserBot } from "../../env/user_bot.ts";
import { type BotSpec, startSeconds, within } from "./spec.ts";

const BOT_PROTOCOL = 1;
const USUAL_CAUSES = " (the usual causes are a stray print to standard output and a missing flush)";
/** How long a bot has to finish by itself once its input has ended. */
const GRACE_SECONDS = 0.3;

/** A program in any language, which exchanges JSON lines on its standard input and output. */
export class ExecBot implements UserBot {
  options = readBotOptions({});
  readonly #spec: BotSpec;
  readonly #introduction: Introduction;
  readonly #child: Deno.ChildProcess;
  readonly #input: WritableStreamDefaultWriter<Uint8Array>;
  readonly #lines: AsyncGenerator<string, undefined>;
  readonly #forwarding: Promise<void>;
  #unsent = "";

  /** `log` gets what the bot writes to its standard error. */
  constructor(spec: BotSpec, introduction: Introduction, log: (text: string) => void) {
    const windows = Deno.build.os === "windows";
    this.#spec = spec;
    this.#introduction = introduction;
    this.#child = new Deno.Command(windows ? "cmd" : "/bin/sh", {
      args: [windows ? "/c" : "-c", spec.source],
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      // A process group of its own lets `close` reach whatever the command has started.
      detached: !windows,
    }).spawn();
    this.#input = this.#child.stdin.getWriter();
    this.#lines = readLines(readerOf(this.#child.stdout));
    this.#forwarding = this.#child.stderr.pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: log })).catch(() => {});
  }

  async greet(): Promise<void> {
    const hello = { type: "hello", protocol: BOT_PROTOCOL, ...this.#introduction };
    const reply = await this.#ask(hello, startSeconds(this.#spec), "the hello");
    if (typeof reply !== "object" || reply === null) {
      throw new Error(
        `it answered the hello with ${quote(reply)}, not an object such as {}${USUAL_CAUSES}`,
      );
    }
    this.options = readBotOptions(reply);
  }

  reset(seed: number): void {
    this.#unsent = `${JSON.stringify({ type: "reset", seed })}\n`;
  }

  async act(
    observation: unknown,
    features: Float32Array | undefined,
    tick: number,
  ): Promise<number> {
    const step = { type: "step", tick, observation, features };
    const reply = await this.#ask(step, this.#spec.timeoutSeconds, "a step");
    try {
      return readAnswer(
        (reply as { action?: unknown } | null)?.action ?? reply,
        this.#introduction.actions,
      );
    } catch (error) {
      throw new Error((error as Error).message + USUAL_CAUSES);
    }
  }

  async close(): Promise<void> {
    this.#input.close().catch(() => {});
    await within(GRACE_SECONDS, this.#child.status, "").catch(() => {});
    for (
      const kill of [
        () => Deno.kill(-this.#child.pid, "SIGKILL"),
        () => this.#child.kill("SIGKILL"),
      ]
    ) {
      try {
        kill();
      } catch {
        // It has already gone.
      }
    }
    await within(GRACE_SECONDS, Promise.all([this.#child.status, this.#forwarding]), "").catch(
      () => {},
    );
  }

  /** A reply that is not JSON is taken as text, so that a bare action name is an answer. */
  async #ask(message: unknown, seconds: number, what: string): Promise<unknown> {
    const text = `${this.#unsent}${JSON.stringify(message, plainArrays)}\n`;
    this.#unsent = "";
    // A bot that has died shows below, as the end of its output.
    const sending = this.#input.write(new TextEncoder().encode(text)).catch(() => {});
    const silence = `it did not answer ${what} within ${seconds} s${USUAL_CAUSES}`;
    const [{ value: line }] = await within(
      seconds,
      Promise.all([this.#lines.next(), sending]),
      silence,
    );
    if (line === undefined) {
      const status = await within(
        GRACE_SECONDS,
        this.#child.status,
        "it closed its standard output",
      );
      throw new Error(`it ended with ${status.signal ?? `exit code ${status.code}`}`);
    }
    try {
      return JSON.parse(line);
    } catch {
      return line.trim();
    }
  }
}

function readerOf(
  stream: ReadableStream<Uint8Array>,
): (buffer: Uint8Array) => Promise<number | null> {
  const reader = stream.getReader();
  let rest: Uint8Array | undefined;
  return async (buffer) => {
    if (!rest?.length) rest = (await reader.read()).value;
    if (!rest) return null;
    const count = Math.min(buffer.length, rest.length);
    buffer.set(rest.subarray(0, count));
    rest = rest.subarray(count);
    return count;
  };
}
