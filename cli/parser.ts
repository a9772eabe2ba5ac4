import { Command, CommanderError } from "commander";
import { InputError } from "../engine/errors.ts";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "./commands/mod.ts";

/** Runs the command that the arguments name. Wrong usage is an InputError. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command("arcade")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  for (const command of COMMANDS) {
    program.addCommand(command.copyInheritedSettings(program));
    for (const inner of command.commands) inner.copyInheritedSettings(program);
  }
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw new InputError(error.message.replace(/^error: /, ""));
  }
}
