import { hashText } from "../../ecs/hash.ts";
import { withoutImplied } from "../../engine/rules.ts";
import type { LogHeader } from "../../storage/episode_lines.ts";
import { findStoredGame } from "../../storage/game_files.ts";
import type { Job } from "../job.ts";
import { SUITE_ID } from "../suite/stages.ts";

export function logHeaderOf({ game, rules, maxTicks, spec, inSuite }: Job): LogHeader {
  const stored = withoutImplied(findStoredGame(game).ruleBook, rules);
  const suite = inSuite ? [SUITE_ID] : [];
  const terms = hashText(JSON.stringify([stored, maxTicks, spec.lag, spec.sticky, ...suite]));
  const isFile = spec.kind !== "built-in" && spec.kind !== "exec";
  return { game, bot: spec.name, terms, code: isFile ? hashFile(spec.source) : undefined };
}

/** A file that cannot be read is the bot's failure, which shows when it starts. */
function hashFile(path: string): string | undefined {
  try {
    return hashText(Deno.readTextFileSync(path));
  } catch {
    return undefined;
  }
}
