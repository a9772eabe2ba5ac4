import type { WorldOptions } from "../ecs/world.ts";
import { copyState, type Outcome, playTurn, type Simulation } from "../engine/game.ts";
import type { Setup } from "../engine/setup.ts";
import { Recorder } from "./recorder.ts";
import { type Credits, type Replay, unpackActions } from "./replay.ts";

/** A recorded game on the screen. Unlike an env, it can be drawn in the middle of a turn. */
export class Match {
  readonly setup: Setup;
  readonly simulation: Simulation;
  readonly #snapshotBytes: number;
  #recorder!: Recorder;
  #turn: number | undefined;

  constructor(setup: Setup, seed: number, options?: WorldOptions) {
    const { game, preset, rules } = setup;
    this.setup = { game, preset, rules };
    this.simulation = game.create(rules, options);
    this.#snapshotBytes = game.snapshotBytes(rules);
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
    return this.#recorder.seed;
  }

  /** Ticks or turns that are complete. */
  get ticks(): number {
    return this.#recorder.ticks;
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

  observe(): unknown {
    return this.simulation.observe();
  }

  reset(seed: number): void {
    this.simulation.reset(seed);
    this.#recorder = new Recorder(this.setup, seed);
    this.#turn = undefined;
  }

  /** As `Simulation.advance`. */
  advance(action: number): boolean {
    const more = this.simulation.advance(action);
    this.#turn = more ? action : undefined;
    if (!more) this.#recorder.add(action, this.simulation);
    return more;
  }

  /** The simulation's state, which its `load` takes. */
  snapshot(): Uint8Array {
    return copyState(this.simulation, this.#snapshotBytes);
  }

  /** A replay holds whole turns, so this plays out a turn that is under way. */
  toReplay(credits: Credits = {}): Replay {
    if (this.#turn !== undefined) playTurn(this, this.#turn);
    return this.#recorder.toReplay(this.simulation, credits);
  }
}
