import type { Command } from "commander";
import { InputError, quote } from "../engine/errors.ts";
import { type ClassOptions, isClass } from "../marking/class/hand_ins.ts";
import type { GradebookOptions } from "../marking/gradebook/gradebook.ts";
import type { Scale } from "../marking/marker.ts";
import { stat } from "../storage/files.ts";
import { isWithin } from "../storage/trees.ts";

export interface ClassFlags extends ClassOptions, GradebookOptions {
  readonly seed?: number;
  readonly workers?: number;
  readonly trust?: boolean;
  readonly dryRun?: boolean;
  readonly csv?: boolean;
  readonly json?: boolean;
}

export function withClassFlags(command: Command): Command {
  return command
    .option("--dry-run", "list each hand-in with its student and its main file, and run none")
    .option("--trust", "run a class's hand-ins without a sandbox")
    .option("--plain-names", "take each file or folder for one student's, whatever its name")
    .option("--zip-encoding <name>", "of names in a zip that does not say, such as shift_jis")
    .option(
      "--gradebook <file>",
      "fill in this sheet from Moodle or Canvas, in the folder of --out",
    )
    .option("--scale <low,high>", "the scores that get no marks and full marks in it", parseScale)
    .option("--column <name>", "the assignment to fill in, where Canvas's sheet has several");
}

export function checkFlags(
  sources: readonly string[],
  { out, gradebook, scale, column }: ClassFlags,
): void {
  if (gradebook === undefined && (scale ?? column) !== undefined) {
    throw new InputError(`${scale ? "--scale" : "--column"} needs --gradebook FILE`);
  }
  if (out === undefined) {
    if (gradebook !== undefined) throw new InputError("--gradebook needs --out FOLDER");
  } else if (sources.length === 0 && !stat(out)) {
    throw new InputError(`there are no marks in ${out}`);
  } else if (
    sources.some((path) => isClass(path, {}) && isWithin(out, path) && isWithin(path, out))
  ) {
    throw new InputError(`${out} is the class, which is never changed; give --out another folder`);
  }
}

function parseScale(text: string): Scale {
  const [, low, high] = /^(-?\d*\.?\d+), ?(-?\d*\.?\d+)$/.exec(text.trim())?.map(Number) ?? [];
  if (low < high) return [low, high];
  throw new InputError(`--scale takes a low score and a higher, as in 0,5000, not ${quote(text)}`);
}
