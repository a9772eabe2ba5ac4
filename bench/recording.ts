import { createBot } from "../bots/built_in.ts";
import { playEpisode } from "../bots/episode.ts";
import { type Game, playTurn, type Simulation } from "../engine/game.ts";
import { type Setup, setUp } from "../engine/setup.ts";
import { Env } from "../env/env.ts";
import { Match } from "../replay/match.ts";
import { unpackActions } from "../replay/replay.ts";

export const SEED = 1;

export interface Recording {
  readonly setup: Setup;
  readonly actions: Uint8Array;
}

/** The expert's actions from `startRound` on, so that a benchmark can leave its thinking out. */
export function record(game: Game, startRound?: number, preset?: string): Recording {
  const setup = setUp(game, preset, { startRound });
  const match = new Match(setup, SEED);
  const env = new Env(game, { ...setup, maxTicks: game.maxTicks, record: true });
  playEpisode(env, createBot("expert", setup), SEED);
  const actions = unpackActions(env.toReplay());
  if (startRound === undefined) return { setup, actions };
  let ticks = 0;
  for (match.reset(SEED); match.round === startRound && ticks < actions.length;) {
    match.advance(actions[ticks++]);
  }
  return { setup, actions: actions.subarray(0, ticks) };
}

/** The last round has the most going on, but for the barrages of `boss`, which come in round 4. */
export function busiestRounds(game: Game): number[] {
  if (!("startRound" in game.ruleBook)) return [];
  return game.id === "boss" ? [4, game.rounds.length] : [game.rounds.length];
}

/** Returns a function that plays the next `count` recorded ticks, and starts again at the end. */
export function looper(simulation: Simulation, actions: Uint8Array): (count: number) => void {
  let next = actions.length;
  return (count) => {
    let tick = next;
    for (let i = 0; i < count; i++) {
      if (tick === actions.length) {
        simulation.reset(SEED);
        tick = 0;
      }
      playTurn(simulation, actions[tick]);
      tick++;
    }
    next = tick;
  };
}
