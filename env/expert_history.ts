import type { Bot } from "../engine/bot.ts";
import { copyState, playTurn, type Simulation } from "../engine/game.ts";
import { checksumOf } from "./snapshot.ts";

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

/** A snapshot has a fixed size and a history has none, so each is kept beside its snapshot. */
const kept = new WeakMap<Uint8Array, { readonly sum: number; readonly past: ExpertHistory }>();

export function keepHistory(snapshot: Uint8Array, past: ExpertHistory): void {
  kept.set(snapshot, { sum: checksumOf(snapshot), past: copyOf(past) });
}

/** The history that was kept for this array, unless other bytes have been put in it since. */
export function historyOf(snapshot: Uint8Array): ExpertHistory | undefined {
  const found = kept.get(snapshot);
  return found && found.sum === checksumOf(snapshot) ? copyOf(found.past) : undefined;
}

function copyOf(past: ExpertHistory): ExpertHistory {
  return { ...past, actions: past.actions.slice() };
}

/** A copy of the expert that has seen a history up to some tick. */
interface BriefedExpert {
  readonly bot: Bot;
  readonly state: Uint8Array;
  /** How many of the history's actions lead to `state`. */
  ticks: number;
  /** What it would play in that state. */
  answer: number;
}

/** Says what a game's expert would do now, whoever has played so far. */
export class ExpertOnDemand {
  readonly #create: () => Bot;
  /** Kept so that each question costs only the ticks since the last. */
  readonly #briefed = new WeakMap<ExpertHistory, BriefedExpert>();
  #fresh: Bot | undefined;

  constructor(create: () => Bot) {
    this.#create = create;
  }

  /** The expert first watches what a player would have had to remember. The simulation ends as it began. */
  ask(simulation: Simulation, past: ExpertHistory | undefined): number {
    if (!past) return begin(this.#fresh ??= this.#create()).act(simulation.observe());
    const present = copyState(simulation, past.start.length);
    const expert = this.#briefed.get(past) ?? this.#brief(simulation, past);
    if (expert.ticks < past.actions.length) {
      simulation.load(expert.state);
      for (; expert.ticks < past.actions.length - 1; expert.ticks++) {
        playTurn(simulation, past.actions[expert.ticks]);
        expert.bot.act(simulation.observe());
      }
      simulation.load(present);
      expert.state.set(present);
      expert.ticks++;
      expert.answer = expert.bot.act(simulation.observe());
    }
    return expert.answer;
  }

  #brief(simulation: Simulation, past: ExpertHistory): BriefedExpert {
    const bot = begin(this.#create());
    simulation.load(past.start);
    const expert = {
      bot,
      state: past.start.slice(),
      ticks: 0,
      answer: bot.act(simulation.observe()),
    };
    this.#briefed.set(past, expert);
    return expert;
  }
}

function begin(bot: Bot): Bot {
  bot.reset?.(0);
  return bot;
}
