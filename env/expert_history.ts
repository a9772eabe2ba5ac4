import type { Bot } from "../engine/bot.ts";
import { copyState, playTurn, type Simulation } from "../engine/game.ts";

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

/** A bot that has watched a history up to some tick. */
interface Watcher {
  readonly bot: Bot;
  readonly state: Uint8Array;
  /** How many of the history's actions lead to `state`. */
  ticks: number;
  /** What it would play in that state. */
  answer: number;
}

/** Says what a game's expert would do now, whoever has played so far. */
export class Adviser {
  readonly #create: () => Bot;
  /** Kept so that each question costs only the ticks since the last. */
  readonly #watchers = new WeakMap<ExpertHistory, Watcher>();
  #fresh: Bot | undefined;

  constructor(create: () => Bot) {
    this.#create = create;
  }

  /** The expert first watches what a player would have had to remember. The simulation ends as it began. */
  ask(simulation: Simulation, past: ExpertHistory | undefined): number {
    if (!past) return begin(this.#fresh ??= this.#create()).act(simulation.observe());
    const present = copyState(simulation, past.start.length);
    const watcher = this.#watchers.get(past) ?? this.#watch(simulation, past);
    if (watcher.ticks < past.actions.length) {
      simulation.load(watcher.state);
      for (; watcher.ticks < past.actions.length - 1; watcher.ticks++) {
        playTurn(simulation, past.actions[watcher.ticks]);
        watcher.bot.act(simulation.observe());
      }
      simulation.load(present);
      watcher.state.set(present);
      watcher.ticks++;
      watcher.answer = watcher.bot.act(simulation.observe());
    }
    return watcher.answer;
  }

  #watch(simulation: Simulation, past: ExpertHistory): Watcher {
    const bot = begin(this.#create());
    simulation.load(past.start);
    const watcher = {
      bot,
      state: past.start.slice(),
      ticks: 0,
      answer: bot.act(simulation.observe()),
    };
    this.#watchers.set(past, watcher);
    return watcher;
  }
}

function begin(bot: Bot): Bot {
  bot.reset?.(0);
  return bot;
}
