import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { InputError, quote } from "../../engine/errors.ts";
import { stat } from "../../storage/files.ts";
import { type Class, type HandIn, isClass, readClass } from "../hand_ins.ts";
import { PROGRAM_ENDINGS, runProgram } from "./program.ts";
import type { CasesByRule } from "./reference.ts";
import type { Checked } from "./reports.ts";
import { checkProgram } from "./verdict.ts";

const ASSIGNMENT = { endings: PROGRAM_ENDINGS, main: /input\(|stdin|prompt\(|readFileSync\(0/ };

/** A class's programs, or the one that a file or `exec:COMMAND` names. */
export function programsAt(path: string, scratch: string): Class {
  if (path.startsWith("exec:")) return { handIns: [{ name: path, path }], skipped: [] };
  if (isClass(path)) return readClass(path, ASSIGNMENT, scratch);
  if (!stat(path)) throw new InputError(`there is no program at ${resolve(path)}`);
  if (!PROGRAM_ENDINGS.some((ending) => path.toLowerCase().endsWith(ending))) {
    throw new InputError(`${quote(path)} is no .py, .ts or .js file; run it as exec:COMMAND`);
  }
  return { handIns: [{ name: path, path }], skipped: [] };
}

/** Checks several programs at once. Returns those that finished before `signal`, in order. */
export async function checkHandIns(
  handIns: readonly HandIn[],
  cases: CasesByRule,
  { timeout, workers = availableParallelism() }: { timeout: number; workers?: number },
  signal: AbortSignal,
  onFinished: () => void,
): Promise<Checked[]> {
  const queue = handIns.entries();
  const finished: Checked[] = [];

  async function work(): Promise<void> {
    for (const [i, { name, path }] of queue) {
      const source = path.startsWith("exec:") ? path : resolve(path);
      const rules = await checkProgram(cases, (input) => {
        signal.throwIfAborted();
        return runProgram(source, input, timeout, signal);
      });
      if (signal.aborted) return;
      finished[i] = { program: name, rules };
      onFinished();
    }
  }

  await Promise.all(Array.from({ length: workers }, work))
    .catch((error) => signal.aborted || Promise.reject(error));
  return finished.filter(Boolean);
}
