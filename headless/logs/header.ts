import type { Job } from "../../bots/job.ts";
import { hashText } from "../../ecs/hash.ts";
import { withoutImplied } from "../../engine/rules.ts";
import type { LogHeader } from "../../storage/episode_lines.ts";
import { findStoredGame } from "../../storage/game_files.ts";

/** `benchmark` is the id of the one whose stage the job is. */
export function logHeaderOf({ game, options, spec }: Job, benchmark?: string): LogHeader {
  const rules = withoutImplied(findStoredGame(game).ruleBook, options.rules);
  const conditions = [
    rules,
    options.maxTicks,
    spec.lag,
    spec.sticky,
    ...benchmark ? [benchmark] : [],
  ];
  const isFile = spec.kind !== "built-in" && spec.kind !== "exec";
  return {
    game,
    bot: spec.name,
    conditions: hashText(JSON.stringify(conditions)),
    code: isFile ? hashFile(spec.source) : undefined,
  };
}

/** A file that cannot be read is the bot's failure, which shows when it starts. */
function hashFile(path: string): string | undefined {
  try {
    return hashText(Deno.readTextFileSync(path));
  } catch {
    return undefined;
  }
}
