// The ladder of ghosts: built-in bots to beat in turn, each better than the last.
import { botsOf } from "../bots/built_in.ts";
import type { Game } from "../engine/game.ts";
import { maxTicksOf } from "../engine/setup.ts";
import type { Replay } from "../replay/replay.ts";
import { whyUnranked } from "./runs/ranking.ts";
import LADDERS from "./ladders.json" with { type: "json" };

/** The bots' names, from the weakest up. A preset that was never measured has no lagged experts. */
export function ladderOf(game: Game, preset: string): readonly string[] {
  const measured: Record<string, Record<string, string[]> | undefined> = LADDERS;
  const own = ["casual", "expert"].filter((bot) => botsOf(game).includes(bot));
  return measured[game.id]?.[preset] ?? (own.length > 0 ? own : ["random"]);
}

/** The rung that a race has beaten, if it has. A tie is enough, since a ghost may be perfect. */
export function beatenRung(run: Replay): string | undefined {
  const { game, preset, result: { score }, ghost } = run;
  if (!ghost || whyUnranked(run) || score === 0 || score < ghost.result.score) return undefined;
  const cutShort = ghost.result.outcome === "playing" && ghost.result.ticks < maxTicksOf(ghost);
  return cutShort ? undefined : ladderOf(game, preset).find((bot) => bot === ghost.credits.bot);
}

/** The rung above the one that a race has beaten. */
export function nextRung(run: Replay): string | undefined {
  const beaten = beatenRung(run);
  const ladder = ladderOf(run.game, run.preset);
  return beaten && ladder[ladder.indexOf(beaten) + 1];
}

/** The rung above the highest of those beaten, or the top one. */
export function rungToBeat(ladder: readonly string[], beaten: readonly string[]): string {
  return ladder[
    Math.min(
      ladder.length - 1,
      ladder.findLastIndex((bot) => beaten.includes(bot)) + 1,
    )
  ];
}
