import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { InputError, matchName, quote } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { scriptsByRule } from "../../headless/check/cases.ts";
import { PROGRAM_ENDINGS, runProgram } from "../../headless/check/program.ts";
import { type Case, caseOf } from "../../headless/check/reference.ts";
import { checkProgram } from "../../headless/check/verdict.ts";
import { stat } from "../../storage/files.ts";
import { type Class, isClass, readClass } from "../../storage/hand_ins.ts";
import { writeOutput } from "../../storage/outputs.ts";
import { type Checked, summarize, toClassTable, toCsv, toReport } from "../check_reports.ts";
import { integerFrom, numberFrom, withExamples } from "../options.ts";
import { note, print, showProgress } from "../output.ts";
import { progressLine, untilInterrupted } from "../runs.ts";

const ASSIGNMENT = { endings: PROGRAM_ENDINGS, main: /input\(|stdin|prompt\(|readFileSync\(0/ };
const MAX_PROGRAMS = 500;

interface CheckOptions {
  readonly seed: number;
  readonly timeout: number;
  readonly workers?: number;
  readonly cases?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
}

type CasesByRule = Record<string, Case[]>;

export const check: Command = new Command("check")
  .description("test programs for the Asteroids assignment against its exact output")
  .argument("<assignment>", "asteroids")
  .argument("[program]", "a .py, .ts or .js file, exec:COMMAND, or a class's folder or zip")
  .option(
    "--seed <n>",
    "draws the random games",
    integerFrom("--seed", 0, Number.MAX_SAFE_INTEGER),
    0,
  )
  .option("--timeout <seconds>", "time for each game", numberFrom("--timeout", 0.1, 600), 5)
  .option(
    "--workers <n>",
    "programs at once (default: all cores)",
    integerFrom("--workers", 1, 256),
  )
  .option("--cases <folder>", "write the games there, as .in and .out pairs")
  .option("--json", "print JSON")
  .addOption(new Option("--csv", "print CSV").conflicts("json"))
  .action(async (assignment: string, path: string | undefined, options: CheckOptions) => {
    matchName("assignment", assignment, ["asteroids"]);
    if (path === undefined && options.cases === undefined) {
      throw new InputError("check needs a program, or --cases FOLDER");
    }
    const cases: CasesByRule = {};
    for (const [rule, scripts] of Object.entries(scriptsByRule(options.seed))) {
      cases[rule] = await Promise.all(scripts.map(caseOf));
    }
    if (options.cases !== undefined) await writeCases(options.cases, cases);
    if (path === undefined) return;
    const scratch = Deno.makeTempDirSync({ prefix: "arcade-check-" });
    await checkAll(path, scratch, cases, options)
      .finally(() => Deno.remove(scratch, { recursive: true }));
  });

withExamples(
  check,
  "check asteroids my_game.py",
  "check asteroids handed_in.zip --csv",
  "check asteroids --cases examples",
);

async function writeCases(folder: string, cases: CasesByRule): Promise<void> {
  for (const [rule, games] of Object.entries(cases)) {
    for (const [i, { input, output }] of games.entries()) {
      const stem = join(folder, `${rule.replace(/'/g, "").replace(/\W+/g, "-")}-${i + 1}`);
      await writeOutput(`${stem}.in`, "typed", input);
      await writeOutput(`${stem}.out`, "printed", output);
    }
  }
}

function programsAt(path: string, scratch: string): Class {
  if (path.startsWith("exec:")) return { handIns: [{ name: path, path }], skipped: [] };
  if (isClass(path)) return readClass(path, ASSIGNMENT, scratch);
  if (!stat(path)) throw new InputError(`there is no program at ${resolve(path)}`);
  if (!PROGRAM_ENDINGS.some((ending) => path.toLowerCase().endsWith(ending))) {
    throw new InputError(`${quote(path)} is no .py, .ts or .js file; run it as exec:COMMAND`);
  }
  return { handIns: [{ name: path, path }], skipped: [] };
}

async function checkAll(
  path: string,
  scratch: string,
  cases: CasesByRule,
  options: CheckOptions,
): Promise<void> {
  const { handIns, skipped } = programsAt(path, scratch);
  for (const { name, reason } of skipped) note(printable(`arcade: skipped ${name}: ${reason}`));
  if (handIns.length === 0) throw new InputError(`${path} holds no .py, .ts or .js program`);
  if (handIns.length > MAX_PROGRAMS) {
    throw new InputError(`at most ${MAX_PROGRAMS} programs can be checked`);
  }
  const signal = untilInterrupted();
  const queue = handIns.entries();
  const finished: Checked[] = [];

  async function work(): Promise<void> {
    for (const [i, { name, path }] of queue) {
      const source = path.startsWith("exec:") ? path : resolve(path);
      const rules = await checkProgram(cases, (input) => {
        signal.throwIfAborted();
        return runProgram(source, input, options.timeout, signal);
      });
      if (!signal.aborted) finished[i] = { program: name, rules };
    }
  }

  const endProgress = showProgress(() =>
    progressLine("asteroids", finished.filter(Boolean).length, handIns.length)
  );
  const workers = Array.from({ length: options.workers ?? availableParallelism() }, work);
  await Promise.all(workers).catch((error) => signal.aborted || Promise.reject(error))
    .finally(endProgress);
  const all = finished.filter(Boolean);
  if (signal.aborted) {
    note(`arcade: interrupted; ${all.length} of ${handIns.length} programs had finished`);
  }
  if (signal.aborted || all.some(({ rules }) => rules.some(({ failure }) => failure))) {
    Deno.exitCode = 1;
  }
  if (options.json) {
    const programs = all.map((checked) => ({ ...summarize(checked), rules: checked.rules }));
    print(JSON.stringify({ seed: options.seed, programs, skipped }));
  } else if (all.length > 0) {
    print(options.csv ? toCsv(all, skipped) : isClass(path) ? toClassTable(all) : toReport(all[0]));
  }
}
