import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { InputError, quote } from "../../engine/errors.ts";
import { stat } from "../../storage/files.ts";
import { atOnce } from "../at_once.ts";
import {
  type Class,
  type ClassOptions,
  type HandIn,
  isClass,
  readClass,
  standalone,
} from "../class/hand_ins.ts";
import type { Assignment } from "../class/main_file.ts";
import { PROGRAM_ENDINGS, programOf, runProgram } from "./program.ts";
import type { CasesByRule } from "./reference.ts";
import type { Checked } from "./reports.ts";
import { checkProgram } from "./verdict.ts";

const ASSIGNMENT: Assignment = {
  endings: PROGRAM_ENDINGS,
  main: /input\(|stdin|prompt\(|readFileSync\(0|open\(0/,
  aboutMain: "reads the input",
};

/** A class's programs, or the one that a file or `exec:COMMAND` names. */
export async function programsAt(
  path: string,
  scratch: string,
  options: ClassOptions,
): Promise<Class> {
  if (path.startsWith("exec:")) return { handIns: [standalone(path, path)], skipped: [] };
  if (isClass(path)) return await readClass(path, ASSIGNMENT, scratch, options);
  if (!stat(path)) throw new InputError(`there is no program at ${resolve(path)}`);
  if (!PROGRAM_ENDINGS.some((ending) => path.toLowerCase().endsWith(ending))) {
    throw new InputError(`${quote(path)} is no .py, .ts or .js file; run it as exec:COMMAND`);
  }
  return { handIns: [standalone(path, resolve(path))], skipped: [] };
}

/** Checks several programs at once. Returns those that finished before an interruption, in order. */
export async function checkHandIns(
  handIns: readonly HandIn[],
  cases: CasesByRule,
  { timeout, workers = availableParallelism() }: { timeout: number; workers?: number },
  interrupted: AbortSignal,
  onFinished: () => void,
): Promise<Checked[]> {
  const finished: Checked[] = [];
  await atOnce(handIns, workers, interrupted, async (handIn, i, signal) => {
    const program = programOf(handIn.path, handIn.folders);
    const verdict = await checkProgram(cases, (input) => {
      signal.throwIfAborted();
      return runProgram(program, input, timeout, signal);
    });
    if (signal.aborted) return;
    finished[i] = { handIn, ...verdict };
    onFinished();
  });
  return finished.filter(Boolean);
}
