import type { Random } from "../../ecs/random.ts";
import type { Game } from "../../engine/game.ts";
import type { Setup } from "../../engine/setup.ts";
import { pick, randomChanges, trySetUp } from "../../testing/rule_samples.ts";

/** A preset with none, a few or most of its rules changed, now and then to a limit. */
export function randomSetup(game: Game, random: Random): Setup {
  const changes = randomChanges(game, random, pick(random, [0, 0.1, 0.3, 0.9]));
  const preset = pick(random, Object.keys(game.presets));
  return trySetUp(game, preset, changes) ?? randomSetup(game, random);
}
