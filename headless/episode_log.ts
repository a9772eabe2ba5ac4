import * as v from "valibot";
import { hashText } from "../ecs/hash.ts";
import { GAME_ID } from "../engine/check_definition.ts";
import { withoutImplied } from "../engine/rules.ts";
import type { EpisodeResult } from "../env/episode.ts";
import { parseJson, validate } from "../env/json.ts";
import { findStoredGame } from "../storage/game_files.ts";
import { forEachLine } from "../storage/lines.ts";
import type { Job } from "./job.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A line stands alone, so files can be joined, split and filtered with any tool. */
const Line = v.object({
  version: v.literal(1),
  game: v.pipe(v.string(), v.regex(GAME_ID)),
  bot: v.string(),
  terms: v.string(),
  code: v.optional(v.string()),
  seed: count,
  outcome: v.picklist(["won", "lost", "truncated"]),
  score: count,
  round: count,
  ticks: count,
  cause: v.optional(v.string()),
  fault: v.optional(v.string()),
});

const LINE_START = '{"version":1,';

/** What the episodes of one run have in common. */
export interface LogHeader {
  readonly game: string;
  readonly bot: string;
  /** A hash of the rules, the tick limit, the lag and the stickiness. */
  readonly terms: string;
  /** A hash of the bot's file, if it is one. */
  readonly code?: string;
}

export function logHeaderOf({ game, rules, maxTicks, spec }: Job): LogHeader {
  const stored = withoutImplied(findStoredGame(game).ruleBook, rules);
  const terms = hashText(JSON.stringify([stored, maxTicks, spec.lag, spec.sticky]));
  const isFile = spec.kind !== "built-in" && spec.kind !== "exec";
  return { game, bot: spec.name, terms, code: isFile ? hashFile(spec.source) : undefined };
}

/** A file that cannot be read is the bot's failure, which shows when it starts. */
function hashFile(path: string): string | undefined {
  try {
    return hashText(Deno.readTextFileSync(path));
  } catch {
    return undefined;
  }
}

/** Returns the function that writes a job's episodes as lines of JSON. */
export function lineWriter(job: Job): (result: EpisodeResult) => string {
  const start = LINE_START + JSON.stringify(logHeaderOf(job)).slice(1, -1);
  return ({ seed, outcome: ending, score, round, ticks, cause, fault }) => {
    const outcome = ending === "playing" ? "truncated" : ending;
    const rest = JSON.stringify({ seed, outcome, score, round, ticks, cause, fault });
    return `${start},${rest.slice(1)}\n`;
  };
}

/** Reads each episode of a log. A last line that a crash or a full disk has cut short is left out. */
export async function readLog(
  path: string,
  use: (header: LogHeader, result: EpisodeResult) => void,
): Promise<{ cutShort: boolean }> {
  let cutShort = false;
  await forEachLine(path, (text, isLast) => {
    let json: unknown;
    try {
      json = parseJson(text);
    } catch (error) {
      const start = text.slice(0, LINE_START.length).replaceAll("\0", "");
      if (!isLast || !LINE_START.startsWith(start)) throw error;
      cutShort = true;
      return;
    }
    const line = validate(Line, json);
    use(line, { ...line, outcome: line.outcome === "truncated" ? "playing" : line.outcome });
  });
  return { cutShort };
}
