import { Command, CommanderError } from "commander";
import { InputError } from "../ecs/errors.ts";
import { printable } from "../ecs/text.ts";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "./commands/mod.ts";
import { note } from "./output.ts";

const EXIT_FAILURE = 1;
const EXIT_BAD_INPUT = 2;

export async function main(args: readonly string[]): Promise<void> {
  try {
    returnToUsersFolder();
    await createProgram().parseAsync(args.length > 0 ? args : ["play"], { from: "user" });
  } catch (error) {
    Deno.exitCode = report(error);
  }
  // A read of standard input may still be waiting, and would keep the process alive.
  Deno.exit();
}

function createProgram(): Command {
  const program = new Command("arcade")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  for (const command of COMMANDS) program.addCommand(command.copyInheritedSettings(program));
  return program;
}

/** `deno task` starts in the project's folder, but paths are relative to where the user stands. */
function returnToUsersFolder(): void {
  const folder = Deno.env.get("INIT_CWD");
  if (folder && import.meta.dirname && isParentOf(Deno.cwd(), import.meta.dirname)) {
    Deno.chdir(folder);
  }
}

function isParentOf(parent: string, child: string): boolean {
  return child.slice(0, -"/cli".length) === parent;
}

/** Says what went wrong in one line, and returns the exit code. */
function report(error: unknown): number {
  // The reader has left, as `head` does.
  if (error instanceof Deno.errors.BrokenPipe) return 0;
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    note(`arcade: ${oneLine(error.message.replace(/^error: /, ""))}`);
    return EXIT_BAD_INPUT;
  }
  note(`arcade: ${oneLine(error instanceof Error ? error.message : String(error))}`);
  return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_FAILURE;
}

function oneLine(message: string): string {
  return printable(message.replace(/\s*\n\s*/g, " "));
}
