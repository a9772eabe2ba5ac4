import type { WorldOptions } from "../ecs/world.ts";
import { copyState, type Outcome, playTurn, type Simulation } from "../engine/game.ts";
import type { Setup } from "../engine/setup.ts";
import { Prints } from "./prints.ts";
import { type Checkpoint, type Credits, type Replay, unpackActions } from "./replay.ts";

const TICKS_PER_CHECKPOINT = 300;
const TURNS_PER_CHECKPOINT = 5;

/** A game that is being recorded. */
export class Match {
  readonly setup: Setup;
  readonly simulation: Simulation;
  #prints = new Prints();
  #seed = 0;
  #ticks = 0;
  #runs: [number, number][] = [];
  #checkpoints: Checkpoint[] = [];
  #turn: number | undefined;
  #snapshotBytes: number | undefined;

  constructor(setup: Setup, seed: number, options?: WorldOptions) {
    const { game, preset, rules } = setup;
    this.setup = { game, preset, rules };
    this.simulation = game.create(rules, options);
    this.reset(seed);
  }

  /** Plays a replay again up to `ticks`, or to where the game ends, ready to go on from there. */
  static resume(replay: Replay, ticks: number, options?: WorldOptions): Match {
    const match = new Match(replay, replay.seed, options);
    for (const action of unpackActions(replay).subarray(0, ticks)) {
      if (match.outcome !== "playing") break;
      playTurn(match, action);
    }
    return match;
  }

  get seed(): number {
    return this.#seed;
  }

  /** Ticks or turns that are complete. */
  get ticks(): number {
    return this.#ticks;
  }

  /** The action of a turn that is still playing out. */
  get turn(): number | undefined {
    return this.#turn;
  }

  get outcome(): Outcome {
    return this.simulation.outcome;
  }

  get score(): number {
    return this.simulation.score;
  }

  get round(): number {
    return this.simulation.round;
  }

  get prints(): Prints {
    return this.#prints;
  }

  /** Keeps what a bot has printed while it chooses the next action. */
  print(text: string): void {
    this.#prints.add(this.#ticks, text);
  }

  observe(): unknown {
    return this.simulation.observe();
  }

  reset(seed: number): void {
    this.simulation.reset(seed);
    this.#seed = seed;
    this.#ticks = 0;
    this.#prints = new Prints();
    this.#runs = [];
    this.#checkpoints = [];
    this.#turn = undefined;
  }

  /** As `Simulation.advance`. */
  advance(action: number): boolean {
    const more = this.simulation.advance(action);
    this.#turn = more ? action : undefined;
    if (!more) this.#record(action);
    return more;
  }

  /** The simulation's state, which its `load` takes. */
  snapshot(): Uint8Array {
    this.#snapshotBytes ??= this.setup.game.snapshotBytes(this.setup.rules);
    return copyState(this.simulation, this.#snapshotBytes);
  }

  /** A replay holds whole turns, so this plays out a turn that is under way. */
  toReplay(credits: Credits = {}): Replay {
    if (this.#turn !== undefined) playTurn(this, this.#turn);
    const { outcome, score, ticks, seed } = this;
    const checkpoints = this.#checkpoints.filter(([tick]) => tick < ticks);
    checkpoints.push([ticks, ...this.simulation.vitals]);
    const runs = this.#runs.map(([action, ticks]) => [action, ticks] as const);
    const result = { outcome, score, ticks };
    return { ...this.setup, seed, credits, runs, checkpoints, result, prints: this.#prints };
  }

  #record(action: number): void {
    const last = this.#runs.at(-1);
    if (last?.[0] === action) last[1]++;
    else this.#runs.push([action, 1]);
    const interval = this.setup.game.turns ? TURNS_PER_CHECKPOINT : TICKS_PER_CHECKPOINT;
    if (++this.#ticks % interval === 0) {
      this.#checkpoints.push([this.#ticks, ...this.simulation.vitals]);
    }
  }
}
