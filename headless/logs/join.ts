import { BUILT_IN_BOTS } from "../../bots/built_in.ts";
import { InputError } from "../../engine/errors.ts";
import { readLog } from "../../storage/episode_lines.ts";
import { describeIoError } from "../../storage/files.ts";
import { LoggedRun, notTheSame } from "./logged_run.ts";
import { UNKNOWN_PROJECT } from "./project.ts";

export interface Joined {
  readonly runs: readonly LoggedRun[];
  readonly cutShort: readonly string[];
  /** The logs that were joined to another, though they do not identify their bot's project. */
  readonly unchecked: readonly string[];
}

/** Joins the lines of any number of files into one run for each game. */
export async function joinLogs(paths: readonly string[], force = false): Promise<Joined> {
  const runs = new Map<string, LoggedRun>();
  const cutShort: string[] = [];
  const unchecked = new Set<string>();
  for (const path of paths) {
    const file = await Deno.open(path).catch((cause) => {
      throw new InputError(`${path}: ${describeIoError(cause)}`);
    });
    const ending = await readLog(path, (buffer) => file.read(buffer), (header, result) => {
      const run = runs.get(header.game) ?? new LoggedRun(header, path, force);
      runs.set(header.game, run);
      run.check(header, path);
      run.add(result);
      if (force || path === run.source || BUILT_IN_BOTS.includes(header.bot) && !header.project) {
        return;
      }
      if (header.project === UNKNOWN_PROJECT) {
        throw notTheSame(`nothing shows that its ${header.bot} is the one in ${run.source}`);
      }
      if (!header.project) unchecked.add(path);
      if (!run.header.project) unchecked.add(run.source);
    }).finally(() => file.close());
    if (ending.cutShort) cutShort.push(path);
  }
  return { runs: [...runs.values()], cutShort, unchecked: [...unchecked] };
}
