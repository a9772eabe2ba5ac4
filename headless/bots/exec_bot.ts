import { sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  actionIn,
  helloMessage,
  parseReply,
  resetMessage,
  type Step,
} from "../../bots/protocol.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { type BotContext, readAnswer, readBotOptions, type UserBot } from "../../bots/user_bot.ts";
import { quote } from "../../engine/errors.ts";
import type { Viewer } from "../../env/observation_views.ts";
import { within } from "../limits/clock.ts";
import { Limits, type Question } from "../limits/limits.ts";
import type { Program } from "../processes.ts";
import { Child, type Log } from "./child.ts";
import { type Dialect, dialectOf, type Encoder, placeIn } from "./dialects.ts";
import { questionOf } from "./spec.ts";

/** How long a bot has to finish once its input has ended, or to say where it is stuck. */
const GRACE_SECONDS = 0.5;
/** How long to wait after the first reset, to catch a program that wrongly answers it. */
const QUIET_SECONDS = 0.05;
const STRAY_PRINT = "; print to standard error, since standard output is for answers";
const UNASKED_LINE = "it wrote a line that nobody asked for: the hello and each step get one " +
  `answer, and a reset gets none${STRAY_PRINT}`;

/** A bot that is a program of its own. If its answers may be out of sync, it is restarted. */
export class ExecBot implements UserBot {
  options = readBotOptions({});
  /** Prints come on another pipe. This delays each answer until its tick's prints are read. */
  awaitsPrints = false;
  /** The processor's time that it has used, as last read. */
  secondsUsed = 0;
  readonly view: Viewer;
  readonly #spec: BotSpec;
  readonly #program: Program;
  readonly #context: BotContext;
  readonly #dialect: Dialect;
  readonly #limits: Limits;
  readonly #log: Log;
  #question: Question = { id: 0, seconds: 0 };
  #encode!: Encoder;
  #child: Child | undefined;
  #waiting: PromiseWithResolvers<string> | undefined;
  /** Why the program can be asked no more. */
  #failure: Error | undefined;
  #closing: Promise<unknown> = Promise.resolve();
  #resetMessage = "";
  #greeted = false;
  /** Whether the program is known not to answer a reset. */
  #resetIsSilent: boolean;

  constructor(spec: BotSpec, program: Program, context: BotContext, log: Log) {
    this.#spec = spec;
    this.#program = program;
    this.#context = context;
    this.#dialect = dialectOf(spec, context, log);
    this.view = this.#dialect.view;
    this.#log = log;
    this.#resetIsSilent = this.#dialect.isOurs;
    this.#limits = new Limits({
      usage: () => this.#child?.usage() ?? { seconds: 0, bytes: 0 },
      question: () => this.#question,
      memoryMiB: this.#dialect.isOurs || program.confined ? spec.memoryMiB : undefined,
      outOfTime: () => this.#timeOut(),
      outOfMemory: (why) => this.#fail(why),
      worked: (seconds) => this.secondsUsed += seconds,
    });
  }

  async start(): Promise<void> {
    this.#failure = undefined;
    this.#greeted = false;
    this.#encode = this.#dialect.newEncoder();
    const child: Child = this.#child = new Child(this.#program, {
      line: (line) => child === this.#child && this.#receive(line),
      log: this.#log,
    });
    // A hand-in's temporary folder is left out of the message, since it differs from run to run.
    const folder = this.#spec.handIn ? this.#spec.handIn.root + sep : "";
    child.ended.then((how) => child === this.#child && this.#fail(how.replaceAll(folder, "")));
    const reply = parseReply(await this.#ask(helloMessage(this.#context.info), true));
    if (typeof reply !== "object" || reply === null) {
      const what = `it answered the hello with ${quote(reply)}, not an object such as {}`;
      throw this.#fail(what + STRAY_PRINT);
    }
    this.options = readBotOptions(reply);
    this.#greeted = true;
    await this.#limits.read();
  }

  reset(seed: number): void {
    this.#resetMessage = resetMessage(seed);
  }

  act(observation: unknown, features: Float32Array | undefined, tick: number): Promise<number> {
    const step = { observation, features, tick };
    const line = this.#resetMessage ? this.#beginEpisode(step) : this.#ask(this.#encode(step));
    return (this.awaitsPrints ? line.finally(setImmediate) : line).then(this.#read);
  }

  async close(): Promise<void> {
    await Promise.all([this.#closing, this.#child?.close(GRACE_SECONDS)]);
  }

  async #beginEpisode(step: Step): Promise<string> {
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
    return await this.#ask(this.#encode(step));
  }

  #ask(message: string | Uint8Array, isHello = false): Promise<string> {
    if (this.#failure) return Promise.reject(this.#failure);
    this.#question = questionOf(this.#question.id + 1, this.#spec, isHello);
    this.#waiting = Promise.withResolvers();
    this.#child?.write(message);
    return this.#waiting.promise;
  }

  #receive(line: string): void {
    const answer = this.#dialect.answerIn(line, this.#greeted ? this.#child : undefined);
    if (answer === undefined) return;
    if (!this.#waiting) return void this.#fail(UNASKED_LINE);
    this.#waiting.resolve(answer);
    this.#endQuestion();
  }

  #endQuestion(): void {
    this.#waiting = undefined;
    this.#question = { id: this.#question.id + 1, seconds: 0 };
  }

  readonly #read = (line: string): number => {
    const answer = actionIn(parseReply(line));
    try {
      return readAnswer(answer, this.#context.info.actions);
    } catch (error) {
      if (this.#dialect.isOurs) throw error;
      const { message } = error as Error;
      throw this.#fail(message.includes("did you mean") ? message : message + STRAY_PRINT);
    }
  };

  async #timeOut(): Promise<void> {
    const late = this.#dialect.describeStall(!this.#greeted);
    if (!this.#dialect.tellsPlace) return void this.#fail(late);
    const asked = this.#waiting;
    this.#endQuestion();
    const { promise } = this.#waiting = Promise.withResolvers<string>();
    const replied = promise.catch(() => "");
    await this.#child?.signal("SIGUSR1");
    const place = placeIn(await within(GRACE_SECONDS, replied));
    asked?.reject(this.#fail(late + place));
  }

  #fail(why: string): Error {
    const error = new Error(why);
    this.#failure ??= error;
    this.#waiting?.reject(error);
    this.#endQuestion();
    this.#closing = Promise.all([this.#closing, this.#child?.close(0)]);
    this.#child = undefined;
    return error;
  }
}
