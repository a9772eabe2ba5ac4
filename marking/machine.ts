// A fault of the marker's machine must not become a student's zero.
import { join } from "node:path";
import { InputError, messageOf } from "../engine/errors.ts";
import { MissingProgram, type Program } from "../headless/processes.ts";
import { runToEnd } from "../headless/run_to_end.ts";
import type { HandIn } from "./class/hand_ins.ts";

const TRIAL_SECONDS = 60;

/** For each language, a program that prints {}, whether it is run as a bot or by itself. */
const TRIALS: readonly (readonly [RegExp, file: string, text: string])[] = [
  [/\.py$/i, "trial.py", 'def act(_): pass\nif __name__ == "__main__": print("{}")'],
  [/\.[cm]?[jt]s$/i, "trial.js", 'console.log("{}");'],
  [/\.c$/i, "trial.c", '#include <stdio.h>\nint main(void) { puts("{}"); }'],
  [/\.(cpp|cc|cxx)$/i, "trial.cpp", '#include <cstdio>\nint main() { puts("{}"); }'],
  [
    /\.java$/i,
    "Trial.java",
    'class Trial { public static void main(String[] a) { System.out.println("{}"); } }',
  ],
];

/** Runs a right program in each language of the hand-ins, as they will be run. Throws if one fails. */
export async function tryLanguages(
  handIns: readonly HandIn[],
  scratch: string,
  programOf: (path: string, folder: string) => Program | Promise<Program>,
): Promise<void> {
  for (const [ending, file, text] of TRIALS) {
    const user = handIns.find(({ file }) => ending.test(file));
    if (!user) continue;
    const folder = Deno.makeTempDirSync({ dir: scratch });
    Deno.writeTextFileSync(join(folder, file), text);
    try {
      const program = await programOf(join(folder, file), folder);
      const ran = await runToEnd(program, '{"type":"hello"}\n', TRIAL_SECONDS);
      if (ran.stdout.trim() === "{}") continue;
      const said = `${ran.stdout}\n${ran.stderr}`.trim().split("\n").at(-1)?.slice(0, 200);
      const how = ran.limit ?? `${program.command[0]} ended with code ${ran.code}`;
      throw new Error(how + (said ? `: ${said}` : ""));
    } catch (error) {
      const cause = error instanceof MissingProgram
        ? `${user.name} needs ${error.file}, which is not on the PATH`
        : `this machine cannot run even a right program in the language of ${user.name}, ` +
          `since ${messageOf(error)}`;
      throw new InputError(`nobody is marked: ${cause}`);
    }
  }
}

export function missingModule(failure = ""): string | undefined {
  return /No module named '([\w.]+)'/.exec(failure)?.[1];
}

/** Only the teacher knows whether a library was allowed, so its absence is pointed out. */
export function describeMissingModules(failures: readonly (string | undefined)[]): string[] {
  const names = failures.flatMap((failure) => missingModule(failure) ?? []);
  return Array.from(
    Map.groupBy(names, (name) => name),
    ([name, { length }]) =>
      `${length} failed for want of the Python module ${name}. If it is a library that your ` +
      "course allows, install it and mark again",
  );
}
