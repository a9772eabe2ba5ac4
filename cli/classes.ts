// What `compare` and `check` share.
import type { Command } from "commander";
import { printable } from "../engine/text.ts";
import type { Class, ClassOptions } from "../marking/class/hand_ins.ts";
import { describeChoices, listClass } from "../marking/class/listing.ts";
import { removeScratch } from "../storage/files.ts";
import { note, print } from "./output.ts";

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
  await use(scratch).finally(() => removeScratch(scratch));
}

/** Shows the whole class on a dry run, and otherwise what was skipped or chosen. */
export function showClass(found: Class, flags: ClassFlags): void {
  if (flags.dryRun) print(listClass(found, flags));
  else noteAll(describeChoices(found));
}

export function noteAll(lines: readonly string[]): void {
  for (const line of lines) note(printable(`arcade: ${line}`));
}
