import { Command, Option } from "commander";
import { InputError, matchName } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { checkHandIns, programsAt } from "../../marking/check/checking.ts";
import { type CasesByRule, casesByRule, writeCases } from "../../marking/check/reference.ts";
import { summarize, toClassTable, toCsv, toReport } from "../../marking/check/reports.ts";
import { isClass } from "../../marking/hand_ins.ts";
import { integerFrom, numberFrom, withExamples } from "../options.ts";
import { note, print, showProgress } from "../output.ts";
import { progressLine, untilInterrupted } from "../runs.ts";

const MAX_PROGRAMS = 500;

interface CheckOptions {
  readonly seed: number;
  readonly timeout: number;
  readonly workers?: number;
  readonly cases?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
}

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
    const cases = await casesByRule(options.seed);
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
  let done = 0;
  const endProgress = showProgress(() => progressLine("asteroids", done, handIns.length));
  const all = await checkHandIns(handIns, cases, options, signal, () => done++)
    .finally(endProgress);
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
