import type { EpisodeResult } from "../../bots/episode.ts";
import { oneLine } from "../text/bot_messages.ts";

/** Plays these seeds, starting them in this order, and gives their results in it. */
export type PlaySeeds = (seeds: readonly number[]) => Promise<readonly EpisodeResult[]>;

export type Verdict =
  | { readonly kind: "same" | "unrepeatable" }
  | { readonly kind: "changed"; readonly evidence: string };

/** Plays logged episodes again, to learn whether the bot and the game are still the same. */
export async function compareWithLog(
  logged: readonly EpisodeResult[],
  play: PlaySeeds,
): Promise<Verdict> {
  if (logged.length === 0) return { kind: "same" };
  const seeds = logged.map(({ seed }) => seed);
  const now = await play(seeds);
  const at = logged.findIndex((result, i) => !isSame(result, now[i]));
  if (at < 0) return { kind: "same" };
  // Only a bot that repeats itself can be said to have changed. Other orders show up one that
  // carries something from each episode to the next.
  for (const order of [now.toReversed(), [...now.slice(at), ...now.slice(0, at)]]) {
    const again = await play(order.map(({ seed }) => seed));
    if (order.some((result, i) => !isSame(result, again[i]))) return { kind: "unrepeatable" };
  }
  const evidence = `seed ${seeds[at]} ${describe(logged[at])}, and now ${describe(now[at])}`;
  return { kind: "changed", evidence };
}

/** It compares what a digest covers. The words of a cause may differ between releases. */
function isSame(a: EpisodeResult, b: EpisodeResult): boolean {
  return a.outcome === b.outcome && a.score === b.score && a.round === b.round &&
    a.ticks === b.ticks;
}

function describe({ outcome, score, ticks, fault }: EpisodeResult): string {
  if (fault !== undefined) return `failed on tick ${ticks} (${oneLine(fault)})`;
  return `${outcome === "playing" ? "was cut off" : outcome} with ${score} in ${ticks} ticks`;
}
