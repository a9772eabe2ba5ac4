import { Command, Option } from "commander";
import { InputError, matchName } from "../../engine/errors.ts";
import { checking, type CheckOptions } from "../../marking/check/checking.ts";
import { casesByRule, writeCases } from "../../marking/check/reference.ts";
import { toClassTable, toJson, toReport } from "../../marking/check/reports.ts";
import { firstBrokenRule } from "../../marking/check/results.ts";
import { isClass } from "../../marking/class/hand_ins.ts";
import { toCsv } from "../../marking/folder/rows.ts";
import { type ClassFlags, withClassFlags } from "../class_flags.ts";
import { markClass } from "../classes.ts";
import { numberFrom, parseSeed, parseWorkers, withExamples } from "../options.ts";
import { print } from "../output.ts";

type CheckFlags = CheckOptions & ClassFlags & { readonly cases?: string };

export const check: Command = new Command("check")
  .description("test programs for the Asteroids assignment against its exact output")
  .argument("<assignment>", "asteroids")
  .argument("[program]", "a .py, .ts or .js file, exec:COMMAND, or a class's folder or zip")
  .option("--seed <n>", "draws the games (default: drawn for a class, and otherwise 0)", parseSeed)
  .option("--timeout <seconds>", "time for each game", numberFrom("--timeout", 0.1, 600), 5)
  .option("--workers <n>", "programs at once (default: all cores)", parseWorkers)
  .option("--cases <folder>", "write the games there, as .in and .out pairs")
  .option("--out <folder>", "write marks.csv, and each student's feedback")
  .option("--json", "print JSON")
  .addOption(new Option("--csv", "print CSV").conflicts("json"))
  .action(async (assignment: string, path: string | undefined, flags: CheckFlags) => {
    matchName("assignment", assignment, ["asteroids"]);
    const marks = (path ?? flags.gradebook) !== undefined;
    if (!marks && flags.cases === undefined) {
      throw new InputError("check needs a program, or --cases FOLDER");
    }
    const seed = (marks ? await checkAll(path, flags) : undefined) ?? flags.seed ?? 0;
    if (flags.cases !== undefined) await writeCases(flags.cases, await casesByRule(seed));
  });

withExamples(
  withClassFlags(check),
  "check asteroids my_game.py",
  "check asteroids handed_in.zip --out marks",
  "check asteroids --cases examples",
);

/** Returns the seed that was played. */
async function checkAll(path: string | undefined, flags: CheckFlags): Promise<number | undefined> {
  const marker = checking(path, flags);
  const roster = await markClass(marker, path === undefined ? [] : [path], flags);
  if (!roster) return undefined;
  const { marked, skipped, sandbox, record: { seed, entries } } = roster;
  const isAlone = entries.length === 1 && path !== undefined && !isClass(path, flags);
  const verdict = isAlone && marked.at(0)?.result.verdict;
  if (path !== undefined && marked.some(({ result }) => firstBrokenRule(result))) Deno.exitCode = 1;
  if (flags.json) print(JSON.stringify({ seed, sandbox, programs: marked.map(toJson), skipped }));
  else if (flags.csv) print(toCsv(marker, entries));
  else if (marked.length > 0) {
    print(verdict ? toReport(marked[0].name, verdict) : toClassTable(marked));
  }
  return seed;
}
