import { InputError } from "../engine/errors.ts";
import { describeError } from "../storage/game_files.ts";
import { describeHeldFiles } from "../storage/held_files.ts";
import { tell } from "./output.ts";
import { playGame } from "./playing.ts";

const EXIT_FAILURE = 1;
const EXIT_BAD_INPUT = 2;

export async function main(args: readonly string[]): Promise<void> {
  try {
    returnToUsersFolder();
    const [command = "play", game, ...more] = args;
    // The parser takes a third of the start-up to load, and `play` without flags has no need of it.
    if (command === "play" && !game?.startsWith("-") && more.length === 0) await playGame(game, {});
    else await (await import("./parser.ts")).runCommand(args);
  } catch (error) {
    Deno.exitCode = report(error);
  }
  for (const line of describeHeldFiles()) tell(line);
  // A read of standard input may still be waiting, and would keep the process alive.
  Deno.exit();
}

/** `deno task` starts in the project's folder, but paths are relative to the user's own. */
function returnToUsersFolder(): void {
  const folder = Deno.env.get("INIT_CWD");
  if (folder && import.meta.dirname?.slice(0, -"/cli".length) === Deno.cwd()) Deno.chdir(folder);
}

/** Says what went wrong in one line, and returns the exit code. */
function report(error: unknown): number {
  // The reader has closed the pipe, as `head` does.
  if (error instanceof Deno.errors.BrokenPipe) return 0;
  const message = describeError(error);
  tell(message.replace(/\s*\n\s*/g, " "));
  return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_FAILURE;
}
