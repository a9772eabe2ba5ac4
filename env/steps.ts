import { InputError } from "../engine/errors.ts";
import { playTurn } from "../engine/game.ts";
import { Match } from "../replay/match.ts";
import type { EnvConfig } from "./config.ts";
import { describeBadAction, isAction } from "./env.ts";
import { Sticky } from "./sticky.ts";

/** Records an env's episode, up to `ticks`, by playing it again from the action of each step. */
export function replaySteps(
  { setup, frameSkip, sticky: chance, actions: { names, toGame } }: EnvConfig,
  seed: number,
  actions: Iterable<number>,
  ticks: number,
): Match {
  const match = new Match(setup, seed);
  const sticky = new Sticky(chance);
  sticky.reset(seed);
  for (const action of actions) {
    if (!isAction(action, names)) throw new InputError(describeBadAction(action, names));
    for (let tick = 0; tick < frameSkip && match.ticks < ticks; tick++) {
      if (match.outcome === "playing") playTurn(match, sticky.apply(toGame[action]));
    }
  }
  return match;
}
