// What differs between the programs that play a bot: our runners for a module and for a Python file,
// and any other, which speaks the bot protocol by itself.
import { marshal } from "../../bots/marshal.ts";
import { type Step, stepOf } from "../../bots/protocol.ts";
import type { BotSpec } from "../../bots/spec.ts";
import type { BotContext } from "../../bots/user_bot.ts";
import { plainCopy, type Viewer } from "../../env/observation_views.ts";
import { MARK, stepPacker } from "../sandbox/packed_steps.ts";
import type { Child, Log } from "./child.ts";
import { describeStall, startSeconds } from "./spec.ts";

export type Encoder = (step: Step) => string | Uint8Array;

export interface Dialect {
  /** Our runners keep prints apart from answers, so they cannot get out of sync. */
  readonly isOurs: boolean;
  readonly view: Viewer;
  /** For each start of the program. */
  newEncoder(): Encoder;
  /** The answer in a line, if it has one. `player` is the program, once it has answered the hello. */
  answerIn(line: string, player?: Child): string | undefined;
  describeStall(isStart: boolean): string;
  /** Whether it answers SIGUSR1 with the place at which it is stuck. */
  readonly tellsPlace?: boolean;
}

export function dialectOf(spec: BotSpec, context: BotContext, log: Log): Dialect {
  if (spec.kind === "module") return moduleRunner(spec, context, log);
  return spec.kind === "python" ? pythonRunner(spec) : anyProgram(spec);
}

function anyProgram(spec: BotSpec): Dialect {
  return {
    isOurs: false,
    view: plainCopy,
    newEncoder: () => (step) => `${JSON.stringify(stepOf(step))}\n`,
    answerIn: (line) => line,
    describeStall: (isStart) =>
      `${noAnswer(spec, isStart)}: it is slow, stuck, or does not flush each line`,
  };
}

function pythonRunner(spec: BotSpec): Dialect {
  const sandbox = spec.handIn?.sandbox;
  return {
    isOurs: true,
    view: plainCopy,
    newEncoder: () => (step) => marshal(stepOf(step)),
    answerIn: (line) => line,
    describeStall: (isStart) => noAnswer(spec, isStart),
    // Pyodide has no signals, and Deno would take this one for a debugger's.
    tellsPlace: !sandbox || sandbox.bubblewrap !== undefined,
  };
}

/** A module shares standard output with its runner, and may ask for a model before it answers. */
function moduleRunner(spec: BotSpec, { imagine }: BotContext, log: Log): Dialect {
  return {
    isOurs: true,
    view: (observation) => observation,
    newEncoder: stepPacker,
    answerIn(line, player): string | undefined {
      const [printed, message] = line.split(MARK, 2);
      if (message === undefined) return void log(`${printed}\n`);
      if (printed !== "") log(printed);
      const seed = /^imagine (\d{1,10})$/.exec(message)?.[1];
      if (seed === undefined || !player) return message;
      player.write(imagine(Number(seed)).snapshot());
      return undefined;
    },
    describeStall: (isStart) => describeStall(spec, isStart),
  };
}

function noAnswer(spec: BotSpec, isStart: boolean): string {
  return isStart
    ? `it did not answer the hello within ${startSeconds(spec)} s`
    : `it did not answer a step within ${spec.timeoutSeconds} s`;
}

/** What the Python runner says of where it is stuck. The bot could have written anything there. */
export function placeIn(line = ""): string {
  try {
    return String(JSON.parse(line).stuck ?? "");
  } catch {
    return "";
  }
}
