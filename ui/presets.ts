// Which preset the menus offer a player.
import type { Game } from "../engine/game.ts";
import { isChallenge } from "./challenge.ts";
import type { RunStore } from "./runs/store.ts";

/** The usual presets, in the order in which a player moves up through them. */
const PROGRESSION = ["easy", "normal", "classic", "hard", "endless"];

/** A game's presets, with the usual ones first and in their order. */
export function presetsOf({ presets }: Game): string[] {
  return [...new Set([...PROGRESSION.filter((name) => name in presets), ...Object.keys(presets)])];
}

/** The preset to offer after a win. `classic` is no step up from `normal`. */
export function nextPreset(game: Game, preset: string): string | undefined {
  if (!PROGRESSION.includes(preset)) return undefined;
  const above = PROGRESSION.slice(PROGRESSION.indexOf(preset) + 1).filter((name) =>
    name in game.presets
  );
  return above.find((name) => name !== "classic" || preset !== "normal");
}

/** The preset that the player chose last, or else `first`. A daily challenge does not count. */
export function latestPreset(
  runs: RunStore,
  game: Game,
  first = game.menuPreset ?? "normal",
): string {
  const presets = Object.keys(game.presets);
  const played = [...runs.list(game.id, "saves"), ...runs.list(game.id, "recent")]
    .filter((run) => !isChallenge(game, run))
    .sort((a, b) => b.time - a.time).map(({ preset }) => preset);
  return [...played, first].find((name) => presets.includes(name)) ?? presets[0];
}
