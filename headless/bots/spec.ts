import { resolve } from "node:path";
import { InputError, matchName, quote } from "../../engine/errors.ts";
import { BUILT_IN_BOTS, type Handicap } from "../../env/bots.ts";
import { stat } from "../../storage/files.ts";

/** A bot as the user named it, and the terms on which it plays. It can be sent to a worker. */
export interface BotSpec extends Handicap {
  readonly name: string;
  readonly kind: "built-in" | "module" | "exec";
  /** The built-in name, the module's full path, or the command. */
  readonly source: string;
  /** For each answer. 0 waits for ever. */
  readonly timeoutSeconds: number;
}

/** An interpreter needs a moment to start, however short the time for an answer. */
const LEAST_START_SECONDS = 2;

export const BOT_FILE = /\.(m?[tj]s|py)$/i;

export function startSeconds({ timeoutSeconds }: BotSpec): number {
  return timeoutSeconds && Math.max(timeoutSeconds, LEAST_START_SECONDS);
}

export function identify(name: string): Pick<BotSpec, "name" | "kind" | "source"> {
  if (name.startsWith("exec:")) {
    const source = name.slice("exec:".length).trim();
    if (source === "") throw new InputError('exec: needs a command, as in "exec:python3 bot.py"');
    return { name, kind: "exec", source };
  }
  if (!BOT_FILE.test(name)) {
    if (/[./\\]/.test(name)) {
      throw new InputError(
        `the bot ${quote(name)} is no .ts, .js or .py file; run it as exec:COMMAND`,
      );
    }
    const source = matchName("bot", name, BUILT_IN_BOTS);
    return { name: source, kind: "built-in", source };
  }
  const path = resolve(name);
  if (!stat(path)?.isFile) throw new InputError(`there is no bot file at ${path}`);
  if (!/\.py$/i.test(name)) return { name, kind: "module", source: path };
  const python = Deno.build.os === "windows" ? "python" : "python3";
  return { name, kind: "exec", source: `${python} -m gambit_arcade ${shellQuote(path)}` };
}

/** One word for the shell, whatever is in it. */
export function shellQuote(word: string): string {
  if (/^[\w%+,./:=@-]+$/.test(word)) return word;
  return Deno.build.os === "windows" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Rejects with `complaint` if `work` takes longer than `seconds`, unless that is 0. */
export function within<Result>(
  seconds: number,
  work: Promise<Result>,
  complaint: string,
): Promise<Result> {
  if (seconds === 0) return work;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(complaint)), 1000 * seconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
