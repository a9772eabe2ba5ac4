import { Command, Option } from "commander";
import { InputError, matchName } from "../../engine/errors.ts";
import { checkHandIns, programsAt } from "../../marking/check/checking.ts";
import { programOf } from "../../marking/check/program.ts";
import { type CasesByRule, casesByRule, writeCases } from "../../marking/check/reference.ts";
import { toClassTable, toCsv, toFeedback, toJson, toReport } from "../../marking/check/reports.ts";
import { brokenRules } from "../../marking/check/verdict.ts";
import { isClass } from "../../marking/class/hand_ins.ts";
import { describeMissingModules, tryLanguages } from "../../marking/machine.ts";
import { MarksFolder } from "../../marking/marks_folder.ts";
import { type ClassFlags, noteAll, showClass, withClassFlags, withScratch } from "../classes.ts";
import { numberFrom, parseSeed, parseWorkers, withExamples } from "../options.ts";
import { note, print } from "../output.ts";
import { showTimeLeft } from "../progress.ts";
import { untilInterrupted } from "../interruption.ts";

const MAX_PROGRAMS = 500;

interface CheckOptions extends ClassFlags {
  readonly seed: number;
  readonly timeout: number;
  readonly workers?: number;
  readonly cases?: string;
}

export const check: Command = new Command("check")
  .description("test programs for the Asteroids assignment against its exact output")
  .argument("<assignment>", "asteroids")
  .argument("[program]", "a .py, .ts or .js file, exec:COMMAND, or a class's folder or zip")
  .option("--seed <n>", "draws the random games", parseSeed, 0)
  .option("--timeout <seconds>", "time for each game", numberFrom("--timeout", 0.1, 600), 5)
  .option("--workers <n>", "programs at once (default: all cores)", parseWorkers)
  .option("--cases <folder>", "write the games there, as .in and .out pairs")
  .option("--out <folder>", "write marks.csv, and each student's feedback")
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
    await withScratch((scratch) => checkAll(path, scratch, cases, options));
  });

withExamples(
  withClassFlags(check),
  "check asteroids my_game.py",
  "check asteroids handed_in.zip --out marks",
  "check asteroids --cases examples",
);

async function checkAll(
  path: string,
  scratch: string,
  cases: CasesByRule,
  options: CheckOptions,
): Promise<void> {
  const signal = untilInterrupted();
  const found = await programsAt(path, scratch, options);
  const { handIns, skipped } = found;
  showClass(found, options);
  if (handIns.length === 0) throw new InputError(`${path} holds no .py, .ts or .js program`);
  if (handIns.length > MAX_PROGRAMS) {
    throw new InputError(`at most ${MAX_PROGRAMS} programs can be checked`);
  }
  const marks = options.out === undefined
    ? undefined
    : new MarksFolder(options.out, "credits", found);
  if (options.dryRun) return;
  await tryLanguages(handIns, scratch, (trial) => programOf(trial));
  let done = 0;
  const endProgress = showTimeLeft("asteroids", () => done, handIns.length);
  const all = await checkHandIns(handIns, cases, options, signal, () => done++)
    .finally(endProgress);
  if (signal.aborted) {
    note(`arcade: interrupted; ${all.length} of ${handIns.length} programs had finished`);
  }
  if (signal.aborted || all.some((checked) => brokenRules(checked).length > 0)) Deno.exitCode = 1;
  noteAll(describeMissingModules(all.map((checked) => brokenRules(checked).at(0)?.failure.fault)));
  if (marks && all.length > 0) {
    await marks.writeMarks(toCsv(all, skipped));
    await marks.tellSkipped();
    for (const checked of all) {
      await marks.writeFeedback(checked.handIn, { "feedback.txt": toFeedback(checked) });
    }
  }
  if (options.json) {
    print(JSON.stringify({ seed: options.seed, programs: all.map(toJson), skipped }));
  } else if (all.length > 0) {
    print(options.csv ? toCsv(all, skipped) : isClass(path) ? toClassTable(all) : toReport(all[0]));
  }
}
