import { InputError } from "../../engine/errors.ts";
import { readLog } from "../../storage/episode_lines.ts";
import { describeIoError } from "../../storage/files.ts";
import { LoggedRun } from "./logged_run.ts";

/** Joins the lines of any number of files into one run for each game. */
export async function joinLogs(
  paths: readonly string[],
): Promise<{ runs: LoggedRun[]; cutShort: string[] }> {
  const runs = new Map<string, LoggedRun>();
  const cutShort: string[] = [];
  for (const path of paths) {
    const file = await Deno.open(path).catch((cause) => {
      throw new InputError(`${path}: ${describeIoError(cause)}`);
    });
    const ending = await readLog(path, (buffer) => file.read(buffer), (header, result) => {
      const run = runs.get(header.game) ?? new LoggedRun(header, path);
      runs.set(header.game, run);
      run.check(header, path);
      run.add(result);
    }).finally(() => file.close());
    if (ending.cutShort) cutShort.push(path);
  }
  return { runs: [...runs.values()], cutShort };
}
