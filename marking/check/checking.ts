import { resolve } from "node:path";
import { InputError, quote } from "../../engine/errors.ts";
import { addScriptRunner } from "../../headless/sandbox/tools.ts";
import { stat } from "../../storage/files.ts";
import {
  type Class,
  type ClassOptions,
  type HandIn,
  isClass,
  readClass,
  standalone,
} from "../class/hand_ins.ts";
import type { Assignment } from "../class/main_file.ts";
import { FEEDBACK_FILE } from "../feedback_text.ts";
import { checkBlame, foldersOf, tryLanguages } from "../machine.ts";
import { type Marker, type Outcome, requireWork } from "../marker.ts";
import { PROGRAM_ENDINGS, programOf, runProgram } from "./program.ts";
import { type CasesByRule, casesByRule } from "./reference.ts";
import { toFeedback } from "./reports.ts";
import { type Result, resultOf, SCHEME } from "./results.ts";
import { brokenRules, checkProgram } from "./verdict.ts";

const MAX_PROGRAMS = 500;

export interface CheckOptions extends ClassOptions {
  readonly timeout: number;
}

const ASSIGNMENT: Assignment = {
  endings: PROGRAM_ENDINGS,
  main: /input\(|stdin|prompt\(|readFileSync\(0|open\(0/,
  aboutMain: "reads the input",
};

/** A class's programs, or the one that a file or `exec:COMMAND` names. */
async function programsAt(
  path: string,
  scratch: string,
  options: ClassOptions,
): Promise<Class> {
  if (path.startsWith("exec:")) return { handIns: [standalone(path, path)], skipped: [] };
  if (isClass(path, options)) return await readClass(path, ASSIGNMENT, scratch, options);
  if (!stat(path)) throw new InputError(`there is no program at ${resolve(path)}`);
  if (!PROGRAM_ENDINGS.some((ending) => path.toLowerCase().endsWith(ending))) {
    throw new InputError(`${quote(path)} is no .py, .ts or .js file; run it as exec:COMMAND`);
  }
  return { handIns: [standalone(path, resolve(path))], skipped: [] };
}

/** Marks programs for the Asteroids assignment, on the games that the seed draws. */
export function checking(path: string | undefined, options: CheckOptions): Marker<HandIn, Result> {
  let cases: Promise<CasesByRule> | undefined;
  return {
    ...SCHEME,
    conditions: { command: "check", game: "asteroids", "--timeout": options.timeout },
    async find(scratch, earlier): Promise<Class> {
      if (path === undefined) return { handIns: [], skipped: [] };
      const found = await programsAt(path, scratch, { ...options, earlier });
      if (found.handIns.length > MAX_PROGRAMS) {
        throw new InputError(`at most ${MAX_PROGRAMS} programs can be checked`);
      }
      requireWork(path, found, ".py, .ts or .js program", options.out);
      return found;
    },
    prepare: (handIns, scratch, sandbox) =>
      tryLanguages(handIns, scratch, sandbox, {
        programOf,
        input: "",
        addJavaScript: addScriptRunner,
      }),
    async mark(handIn, { seed, sandbox, signal }): Promise<Outcome<Result> | undefined> {
      const folders = foldersOf(handIn, sandbox);
      const program = programOf(handIn.path, folders);
      const verdict = await checkProgram(await (cases ??= casesByRule(seed)), async (input) => {
        signal.throwIfAborted();
        const answer = await runProgram(program, input, options.timeout, signal);
        checkBlame(answer.fault, folders);
        return answer;
      });
      if (signal.aborted) return undefined;
      return { result: resultOf(verdict), files: { [FEEDBACK_FILE]: toFeedback(handIn, verdict) } };
    },
    failureOf: ({ verdict }) => verdict && brokenRules(verdict).at(0)?.failure.fault,
    usualScale: () => Promise.resolve([0, 1]),
  };
}
