import { dirname, resolve } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { BUILT_IN_BOTS } from "../../env/bots.ts";
import { BOT_ENDINGS, type BotSpec } from "../../headless/bots/spec.ts";
import { type Assignment, isClass, readClass } from "../hand_ins.ts";
import type { Skipped } from "../zips.ts";

const MAX_BOTS = 500;

/** `main` matches a bot's entry point in Python, in a module, and in C or Java. */
const BOT: Assignment = {
  endings: BOT_ENDINGS,
  main:
    /^(def act\b|act *=|from .* import .*\bact\b)|\bexport\b.*\b(act|default)\b|\b(int|void) +main *\(/m,
};

/** The bots that these names stand for. A class's folder or zip stands for all its hand-ins. */
export function findBots(
  names: readonly string[],
  specOf: (name: string) => BotSpec,
  scratch: string,
): { specs: BotSpec[]; skipped: Skipped[] } {
  const skipped: Skipped[] = [];
  const specs = names.flatMap((name) => {
    if (BUILT_IN_BOTS.includes(name) || !isClass(name)) return [specOf(name)];
    const found = readClass(name, BOT, scratch);
    const [first] = found.skipped;
    if (found.handIns.length === 0) {
      throw new InputError(
        `${name} holds no bot${first ? `; ${first.name}: ${first.reason}` : ""}`,
      );
    }
    skipped.push(...found.skipped);
    return found.handIns.map(({ name, path }) => {
      // A hand-in with files of its own runs among them, as it did for the student.
      const folder = resolve(path) === resolve(name) ? undefined : dirname(resolve(path));
      return { ...specOf(resolve(path)), name, folder };
    });
  });
  if (specs.length > MAX_BOTS) throw new InputError(`at most ${MAX_BOTS} bots can be compared`);
  return { specs, skipped };
}
