import type { Simulation } from "../engine/game.ts";
import type { Setup } from "../engine/setup.ts";
import { Prints } from "./prints.ts";
import type { Checkpoint, Credits, Replay } from "./replay.ts";

const TICKS_PER_CHECKPOINT = 300;
const TURNS_PER_CHECKPOINT = 5;

/** One episode so far: all that its replay needs. */
export class Recorder {
  /** Each action, and for how many ticks in a row it was applied. */
  readonly runs: [action: number, ticks: number][] = [];
  readonly checkpoints: Checkpoint[] = [];
  readonly prints: Prints = new Prints();
  ticks = 0;

  constructor(readonly setup: Setup, readonly seed: number) {}

  /** Call it once the tick or turn has been played. */
  add(action: number, simulation: Simulation): void {
    this.addAction(action);
    const interval = this.setup.game.turns ? TURNS_PER_CHECKPOINT : TICKS_PER_CHECKPOINT;
    if (this.ticks % interval === 0) this.checkpoints.push([this.ticks, ...simulation.vitals]);
  }

  /** As `add`, but takes no checkpoint. */
  addAction(action: number): void {
    const last = this.runs.at(-1);
    if (last?.[0] === action) last[1]++;
    else this.runs.push([action, 1]);
    this.ticks++;
  }

  /** The actions from this tick on. */
  actionsFrom(tick: number): number[] {
    const actions: number[] = [];
    for (let run = this.runs.length - 1; actions.length < this.ticks - tick; run--) {
      const [action, ticks] = this.runs[run];
      for (let i = 0; i < ticks && actions.length < this.ticks - tick; i++) actions.push(action);
    }
    return actions.reverse();
  }

  toReplay({ outcome, score, vitals }: Simulation, credits: Credits): Replay {
    const { setup, seed, ticks, prints } = this;
    const checkpoints = this.checkpoints.filter(([tick]) => tick < ticks);
    checkpoints.push([ticks, ...vitals]);
    const runs = this.runs.map(([action, ticks]) => [action, ticks] as const);
    const result = { outcome, score, ticks };
    return { ...setup, seed, credits, runs, checkpoints, result, prints };
  }
}
