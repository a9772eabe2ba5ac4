// The format of an episode log. Whatever reads one, or asks whether a file is one, comes here.
import * as v from "valibot";
import type { EpisodeResult } from "../bots/episode.ts";
import { parseJson, validate } from "../encoding/json.ts";
import { GAME_ID } from "../engine/check_definition.ts";
import { InputError } from "../engine/errors.ts";
import { describeIoError } from "./files.ts";
import { type Read, readLines } from "./lines.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** A table library writes null where a line had no such field. */
function optional<Value>(
  schema: v.GenericSchema<Value>,
): v.OptionalSchema<v.GenericSchema<Value | null, Value | undefined>, undefined> {
  return v.optional(v.pipe(v.nullable(schema), v.transform((value) => value ?? undefined)));
}

/** A line stands alone, so files can be joined, split and filtered with any tool. */
const Line = v.object({
  version: v.literal(1),
  game: v.pipe(v.string(), v.regex(GAME_ID)),
  bot: v.string(),
  terms: v.string(),
  code: optional(v.string()),
  project: optional(v.string()),
  seed: count,
  outcome: v.picklist(["won", "lost", "truncated"]),
  score: count,
  round: count,
  ticks: count,
  progress: optional(v.pipe(v.number(), v.minValue(0))),
  usedModel: optional(v.boolean()),
  cause: optional(v.string()),
  fault: optional(v.string()),
});

const LINE_START = '{"version":1,"game":"';
/** Windows lets nobody else read a file that is locked. */
const LOCKED_ON_WINDOWS = /\(os error 33\)/;

/** What the episodes of one run have in common. */
export interface LogHeader {
  readonly game: string;
  readonly bot: string;
  /** A hash of the rules, the tick limit, the lag and the stickiness. A line calls it `terms`. */
  readonly conditions: string;
  /** A hash of the bot's file, if it is one. */
  readonly code?: string;
  /** A hash of all the files that it may load. A built-in bot has none, and nor has an older log. */
  readonly project?: string;
}

/** Returns the function that writes a run's episodes as lines of JSON. */
export function lineWriter(
  { game, bot, conditions, code, project }: LogHeader,
): (result: EpisodeResult) => string {
  const start = JSON.stringify({ version: 1, game, bot, terms: conditions, code, project }).slice(
    0,
    -1,
  );
  return ({ seed, outcome: ending, score, round, ticks, progress, usedModel, cause, fault }) => {
    const outcome = ending === "playing" ? "truncated" : ending;
    const rest = JSON.stringify({
      seed,
      outcome,
      score,
      round,
      ticks,
      progress,
      usedModel,
      cause,
      fault,
    });
    return `${start},${rest.slice(1)}\n`;
  };
}

/** Whether a file that starts with this text is a log. */
export function startsLog(head: string): boolean {
  try {
    return startsAsWritten(head) || v.is(Line, JSON.parse(head.trim().split(/[\r\n]/)[0]));
  } catch {
    return false;
  }
}

/** A crash can leave zeros in place of the last bytes, or half a character. */
function withoutDamage(text: string): string {
  return text.replaceAll("\0", "").replaceAll("\ufffd", "").trim();
}

function startsAsWritten(text: string): boolean {
  const start = text.trim().slice(0, LINE_START.length).replace(/\0+$/, "");
  return start !== "" && LINE_START.startsWith(start);
}

/**
 * Reads each episode of a log. A last line that a crash or a full disk has cut short is left out.
 * A fault is reported with the log's name and the line.
 */
export async function readLog(
  name: string,
  read: Read,
  use: (header: LogHeader, result: EpisodeResult) => void,
): Promise<{ cutShort: boolean }> {
  let [count, number, episodes] = [0, 0, 0];
  /** Why line `number` is no JSON. That is forgiven only if it is the last. */
  let broken: unknown;
  try {
    for await (const text of readLines(read)) {
      count++;
      if (text.trim() === "") continue;
      if (broken) throw broken;
      number = count;
      let json: unknown;
      try {
        // Logs that were joined may each have had a byte-order mark, which `trim` removes.
        json = parseJson(text.trim());
      } catch (error) {
        const rest = withoutDamage(text);
        const mayBeCut = rest === "" || (episodes > 0 ? rest[0] === "{" : startsAsWritten(text));
        if (!mayBeCut) throw error;
        broken = error;
        continue;
      }
      const line = validate(Line, json);
      use({ ...line, conditions: line.terms }, {
        ...line,
        outcome: line.outcome === "truncated" ? "playing" : line.outcome,
      });
      episodes++;
    }
  } catch (cause) {
    if (!(cause instanceof InputError) && LOCKED_ON_WINDOWS.test(String(cause))) {
      throw new InputError(`a run is writing ${name}, and Windows lets no other read it meanwhile`);
    }
    throw new InputError(`${name}${number ? `, line ${number}` : ""}: ${describeIoError(cause)}`);
  }
  return { cutShort: broken !== undefined };
}
