import type { Bot } from "../engine/bot.ts";
import { playTurn, type Simulation } from "../engine/game.ts";
import { copyState } from "./snapshot.ts";

/** The game since it last showed something to remember, such as a flash of the safe tiles. */
export interface ExpertHistory {
  readonly round: number;
  /** The simulation's bytes on the first tick that showed it. */
  readonly start: Uint8Array;
  /** Every action since. */
  readonly actions: number[];
  /** For how many ticks it was shown. */
  seen: number;
}

/** Call it before each tick. `bytes` is at least the size of the simulation's state. */
export function extendHistory(
  past: ExpertHistory | undefined,
  simulation: Simulation,
  action: number,
  bytes: number,
): ExpertHistory | undefined {
  const { round, mustBeSeen } = simulation;
  if (past?.round !== round || (mustBeSeen && past.seen < past.actions.length)) {
    if (!mustBeSeen) return undefined;
    past = { round, start: copyState(simulation, bytes), actions: [], seen: 0 };
  }
  past.actions.push(action);
  if (mustBeSeen) past.seen++;
  return past;
}

/**
 * What a bot would do now, whoever has played so far. It starts afresh, and first watches whatever
 * a player would have had to remember. The simulation ends as it began.
 */
export function askBot(bot: Bot, simulation: Simulation, past: ExpertHistory | undefined): number {
  bot.reset?.(0);
  if (past) {
    const present = copyState(simulation, past.start.length);
    simulation.load(past.start);
    for (const action of past.actions) {
      bot.act(simulation.observe());
      playTurn(simulation, action);
    }
    simulation.load(present);
  }
  return bot.act(simulation.observe());
}
