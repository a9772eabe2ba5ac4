import { dirname, resolve } from "node:path";
import { BUILT_IN_BOTS } from "../../bots/built_in.ts";
import type { BotSpec, HandInFolders } from "../../bots/spec.ts";
import { InputError, matchName, quote } from "../../engine/errors.ts";
import { stat } from "../../storage/files.ts";
import type { Question } from "../limits/limits.ts";

/** The kind of bot that each ending of a file's name makes. */
const KINDS = {
  ".ts": "module",
  ".js": "module",
  ".mts": "module",
  ".mjs": "module",
  ".cjs": "module",
  ".py": "python",
  ".c": "c",
  ".cpp": "c++",
  ".cc": "c++",
  ".cxx": "c++",
  ".java": "java",
} as const;

export const BOT_ENDINGS = Object.keys(KINDS) as (keyof typeof KINDS)[];

/** The folders above a hand-in's main file, from which Python may import as an IDE lets it. */
export function importFolders(main: string, handIn?: HandInFolders): string[] {
  const folder = dirname(main);
  if (!handIn || folder.length <= handIn.root.length) return [];
  return [dirname(folder), ...importFolders(folder, handIn)];
}

/** Loading a large library takes seconds, however short the time for an answer. */
const MIN_START_SECONDS = 30;

export function startSeconds({ timeoutSeconds }: BotSpec): number {
  return timeoutSeconds && Math.max(timeoutSeconds, MIN_START_SECONDS);
}

/** The time for an answer, or for starting, which is long enough for a sleeper too. */
export function questionOf(id: number, spec: BotSpec, isStart: boolean): Question {
  const seconds = isStart ? startSeconds(spec) : spec.timeoutSeconds;
  return { id, seconds, asleep: isStart ? seconds : undefined };
}

/** How a module has run out of time. */
export function describeStall(spec: BotSpec, isStart: boolean): string {
  return isStart
    ? `it did not load within ${startSeconds(spec)} s`
    : `it did not answer within ${spec.timeoutSeconds} s: it is slow, or in an endless loop`;
}

export function identify(name: string): Pick<BotSpec, "name" | "kind" | "source"> {
  if (name.startsWith("exec:")) {
    const source = name.slice("exec:".length).trim();
    if (source === "") throw new InputError('exec: needs a command, as in "exec:python3 bot.py"');
    return { name, kind: "exec", source };
  }
  const ending = BOT_ENDINGS.find((ending) => name.toLowerCase().endsWith(ending));
  if (!ending) {
    if (/[./\\]/.test(name)) throw new InputError(explainBadPath(name));
    const source = matchName("bot", name, BUILT_IN_BOTS);
    return { name: source, kind: "built-in", source };
  }
  const path = resolve(name);
  if (!stat(path)?.isFile) throw new InputError(`there is no bot file at ${path}`);
  return { name, kind: KINDS[ending], source: path };
}

function explainBadPath(path: string): string {
  const found = stat(path);
  if (!found) return `there is no file or folder at ${resolve(path)}`;
  if (found.isDirectory) return `${quote(path)} is a folder; name the bot's file in it`;
  return `the bot ${
    quote(path)
  } is no .ts, .js, .py, .c, .cpp or .java file; run it as exec:COMMAND`;
}
