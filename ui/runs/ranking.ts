import { hasChangedRules } from "../../engine/setup.ts";
import type { Replay } from "../../replay/replay.ts";

/** Why a run cannot be a high score, if it cannot. */
export function whyUnranked(replay: Replay): string | undefined {
  if (replay.credits.bot !== undefined) return "played by a bot";
  if (replay.credits.takenOver) return "taken over from a replay";
  if (hasChangedRules(replay)) return "changed rules";
  return replay.result.outcome === "playing" ? "unfinished" : undefined;
}
