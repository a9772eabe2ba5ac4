// What `compare` and `check` share.
import type { Command } from "commander";
import { printable } from "../engine/text.ts";
import { duration } from "../headless/text/summaries.ts";
import type { Class, ClassOptions } from "../marking/class/hand_ins.ts";
import { describeChoices, listClass } from "../marking/class/listing.ts";
import { note, print, showProgress } from "./output.ts";
import { progressLine } from "./runs.ts";

/** An estimate is noted after this long, and again each time that the run is four times as old. */
const FIRST_ESTIMATE_SECONDS = 15;

export interface ClassFlags extends ClassOptions {
  readonly dryRun?: boolean;
  readonly out?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
}

export function withClassFlags(command: Command): Command {
  return command
    .option("--dry-run", "list each hand-in with its student and its main file, and run none")
    .option("--zip-encoding <name>", "of names in a zip that does not say, such as shift_jis");
}

/** Gives `use` a folder for the hand-ins, and removes it afterwards. */
export async function withScratch(use: (scratch: string) => Promise<void>): Promise<void> {
  const scratch = Deno.makeTempDirSync({ prefix: "arcade-" });
  await use(scratch).finally(() => Deno.removeSync(scratch, { recursive: true }));
}

/** Shows the whole class on a dry run, and otherwise what was skipped or chosen. */
export function showClass(found: Class, flags: ClassFlags): void {
  if (flags.dryRun) print(listClass(found, flags));
  else noteAll(describeChoices(found));
}

export function noteAll(lines: readonly string[]): void {
  for (const line of lines) note(printable(`arcade: ${line}`));
}

/** A progress bar with the time that is left, which is also noted now and then, for a log. */
export function showTimeLeft(label: string, done: () => number, all: number): () => void {
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  const left = (): string => `about ${duration(seconds() * (all - done()) / done())} left`;
  let noteAt = FIRST_ESTIMATE_SECONDS;
  const timer = setInterval(() => {
    if (seconds() < noteAt || done() === 0) return;
    noteAt = 4 * seconds();
    note(`arcade: ${Math.floor(100 * done() / all)}% done, and at this pace ${left()}`);
  }, 1000);
  const end = showProgress(() => progressLine(label, done(), all) + (done() ? `, ${left()}` : ""));
  return () => {
    clearInterval(timer);
    end();
  };
}
