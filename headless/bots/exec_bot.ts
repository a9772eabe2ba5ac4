import { sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { marshal } from "../../bots/marshal.ts";
import { actionIn, helloMessage, parseReply, resetMessage, stepOf } from "../../bots/protocol.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { type BotInfo, readAnswer, readBotOptions, type UserBot } from "../../bots/user_bot.ts";
import { quote } from "../../engine/errors.ts";
import { plainCopy } from "../../env/observation_views.ts";
import { onStall, within } from "../clock.ts";
import type { Program } from "../processes.ts";
import { Child, type Log } from "./child.ts";
import { startSeconds } from "./spec.ts";

/** How long a bot has to finish once its input has ended, or to say where it is stuck. */
const GRACE_SECONDS = 0.5;
/** How long to wait after the first reset, to catch a program that wrongly answers it. */
const QUIET_SECONDS = 0.05;
const STRAY_PRINT = "; print to standard error, since standard output is for answers";
const UNASKED_LINE = "it wrote a line that nobody asked for: the hello and each step get one " +
  `answer, and a reset gets none${STRAY_PRINT}`;

/** A program that exchanges JSON lines. If its answers may be out of sync, it is restarted. */
export class ExecBot implements UserBot {
  options = readBotOptions({});
  /** Prints come on another pipe. This delays each answer until its tick's prints are read. */
  awaitsPrints = false;
  readonly view = plainCopy;
  readonly #spec: BotSpec;
  readonly #program: Program;
  readonly #info: BotInfo;
  readonly #log: Log;
  readonly #question = { id: 0, seconds: 0 };
  #child: Child | undefined;
  #waiting: PromiseWithResolvers<string> | undefined;
  /** Why the program can be asked no more. */
  #failure: Error | undefined;
  #closing: Promise<unknown> = Promise.resolve();
  #resetMessage = "";
  #greeted = false;
  /** Whether the program is known not to answer a reset. */
  #resetIsSilent: boolean;

  constructor(spec: BotSpec, program: Program, info: BotInfo, log: Log) {
    this.#spec = spec;
    this.#program = program;
    this.#info = info;
    this.#log = log;
    this.#resetIsSilent = spec.kind === "python";
    onStall(() => this.#question, () => this.#timeOut());
  }

  async start(): Promise<void> {
    this.#failure = undefined;
    this.#greeted = false;
    const child: Child = this.#child = new Child(this.#program, {
      line: (line) => child === this.#child && this.#receive(line),
      log: this.#log,
    });
    // A hand-in's temporary folder is left out of the message, since it differs from run to run.
    const folder = this.#spec.handIn ? this.#spec.handIn.root + sep : "";
    child.ended.then((how) => child === this.#child && this.#fail(how.replaceAll(folder, "")));
    const reply = parseReply(
      await this.#ask(helloMessage(this.#info), startSeconds(this.#spec)),
    );
    if (typeof reply !== "object" || reply === null) {
      const what = `it answered the hello with ${quote(reply)}, not an object such as {}`;
      throw this.#fail(what + STRAY_PRINT);
    }
    this.options = readBotOptions(reply);
    this.#greeted = true;
  }

  reset(seed: number): void {
    this.#resetMessage = resetMessage(seed);
  }

  act(observation: unknown, features: Float32Array | undefined, tick: number): Promise<number> {
    const step = stepOf(observation, features, tick);
    const message = this.#spec.kind === "python" ? marshal(step) : `${JSON.stringify(step)}\n`;
    const line = this.#resetMessage ? this.#beginEpisode(message) : this.#ask(message);
    return (this.awaitsPrints ? line.finally(setImmediate) : line).then(this.#read);
  }

  async close(): Promise<void> {
    await Promise.all([this.#closing, this.#child?.close(GRACE_SECONDS)]);
  }

  async #beginEpisode(step: string | Uint8Array): Promise<string> {
    const reset = this.#resetMessage;
    this.#resetMessage = "";
    if (this.#failure || !this.#greeted) {
      this.#fail("it is replaced");
      await this.start();
    }
    this.#child?.write(reset);
    if (!this.#resetIsSilent && this.#child) {
      // If the step followed at once, an answer to the reset would pass for the step's.
      await within(QUIET_SECONDS, this.#child.ended);
      this.#resetIsSilent = !this.#failure;
    }
    return await this.#ask(step);
  }

  #ask(message: string | Uint8Array, seconds = this.#spec.timeoutSeconds): Promise<string> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#question.id++;
    this.#question.seconds = seconds;
    this.#waiting = Promise.withResolvers();
    this.#child?.write(message);
    return this.#waiting.promise;
  }

  #receive(line: string): void {
    if (!this.#waiting) return void this.#fail(UNASKED_LINE);
    this.#waiting.resolve(line);
    this.#waiting = undefined;
    this.#question.seconds = 0;
  }

  readonly #read = (line: string): number => {
    const answer = actionIn(parseReply(line));
    try {
      return readAnswer(answer, this.#info.actions);
    } catch (error) {
      // Our own runner keeps prints apart from answers, so it cannot be out of sync.
      if (this.#spec.kind === "python") throw error;
      const { message } = error as Error;
      throw this.#fail(message.includes("did you mean") ? message : message + STRAY_PRINT);
    }
  };

  /** The Python runner answers SIGUSR1 with the line that it is at. */
  async #timeOut(): Promise<void> {
    const what = this.#greeted ? "a step" : "the hello";
    const late = `it did not answer ${what} within ${this.#question.seconds} s`;
    if (this.#spec.kind !== "python") {
      return void this.#fail(`${late}: it is slow, stuck, or does not flush each line`);
    }
    const asked = this.#waiting;
    const { promise } = this.#waiting = Promise.withResolvers<string>();
    this.#child?.signal("SIGUSR1");
    const line = await within(GRACE_SECONDS, promise.catch(() => ""));
    const place = /^\{"stuck": (".*")\}$/.exec(line ?? "")?.[1];
    asked?.reject(this.#fail(late + JSON.parse(place ?? '""')));
  }

  #fail(why: string): Error {
    const error = new Error(why);
    this.#failure ??= error;
    this.#waiting?.reject(error);
    this.#waiting = undefined;
    this.#question.seconds = 0;
    this.#closing = Promise.all([this.#closing, this.#child?.close(0)]);
    this.#child = undefined;
    return error;
  }
}
