import type { Bot } from "../engine/bot.ts";
import { playTurn, type Simulation } from "../engine/game.ts";

/** A round from the first tick that had to be seen, such as a flash of the safe tiles. */
export interface Recollection {
  readonly round: number;
  /** The simulation's bytes on that tick. */
  readonly start: Uint8Array;
  /** Every action since. */
  readonly actions: number[];
}

/** Begins one now. `bytes` is at least the size of the simulation's state. */
export function recollect(simulation: Simulation, bytes: number): Recollection {
  const start = new Uint8Array(bytes);
  simulation.save(start);
  return { round: simulation.round, start, actions: [] };
}

/**
 * What a bot would do now, whoever has played so far. It starts afresh, and first watches whatever
 * a player would have had to remember. The simulation ends as it began.
 */
export function advise(bot: Bot, simulation: Simulation, past: Recollection | undefined): number {
  bot.reset?.(0);
  if (past) {
    const present = recollect(simulation, past.start.length).start;
    simulation.load(past.start);
    for (const action of past.actions) {
      bot.act(simulation.observe());
      playTurn(simulation, action);
    }
    simulation.load(present);
  }
  return bot.act(simulation.observe());
}
