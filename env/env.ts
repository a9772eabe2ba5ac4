import { Canvas } from "../engine/canvas.ts";
import { InputError, quote } from "../engine/errors.ts";
import {
  type Features,
  type Game,
  type Outcome,
  playTurn,
  type Simulation,
} from "../engine/game.ts";
import { hashBytes, hashText } from "../ecs/hash.ts";
import { STILL } from "../engine/presentation.ts";
import type { Overrides } from "../engine/rules.ts";
import { copyObservation } from "../engine/observation.ts";
import { MOST_TICKS } from "./replay.ts";
import { checkInteger, checkSeed, maxTicksOf, setUp } from "./setup.ts";
import { Sticky, STICKY_WORDS } from "./sticky.ts";

export interface EnvOptions<Rules = Record<string, unknown>> {
  /** Defaults to 0. */
  readonly seed?: number;
  readonly preset?: string;
  readonly rules?: Overrides<Rules>;
  /** Where an episode is truncated. Each game has its default. */
  readonly maxTicks?: number;
  /** Ticks for which each step's action is played. Defaults to 1. */
  readonly frameSkip?: number;
  /** The chance, on each tick, that the last action is played instead. Defaults to 0. */
  readonly sticky?: number;
}

export interface StepResult {
  /** The points scored during the step. */
  readonly reward: number;
  readonly terminated: boolean;
  readonly truncated: boolean;
}

export const MOST_FRAME_SKIP = 600;

/** Most steps end like this, and sharing it keeps them from allocating. */
const UNEVENTFUL: StepResult = Object.freeze({ reward: 0, terminated: false, truncated: false });

// A snapshot is these words, then the simulation's bytes.
const FINGERPRINT = 0;
const TICKS = 1;
const STICKY = 2;
const HEADER_WORDS = STICKY + STICKY_WORDS;
const HEADER_BYTES = 4 * HEADER_WORDS;

/** A game to step by hand, for learning and search. */
export class Env<Rules = unknown, Observation = unknown> {
  readonly actions: readonly string[];
  readonly rules: Rules;
  readonly featureCount: number;
  readonly #game: Game<Rules, Observation>;
  readonly #simulation: Simulation<Observation>;
  readonly #features: Features<Observation>;
  readonly #snapshotBytes: number;
  readonly #maxTicks: number;
  readonly #frameSkip: number;
  readonly #sticky: Sticky;
  readonly #header = new Int32Array(HEADER_WORDS);
  readonly #headerBytes = new Uint8Array(this.#header.buffer);
  // Copies, taken whenever the state changes, so that a step asks the simulation only once.
  #score = 0;
  #done = false;

  constructor(game: Game<Rules, Observation>, options: EnvOptions<Rules> = {}) {
    const setup = setUp(game, options.preset, options.rules);
    this.rules = setup.rules as Rules;
    this.actions = game.actions;
    this.#features = game.features(structuredClone(this.rules));
    this.#snapshotBytes = HEADER_BYTES + game.snapshotBytes(this.rules);
    this.featureCount = this.#features.count;
    this.#game = game;
    this.#maxTicks = checkInteger("maxTicks", options.maxTicks ?? maxTicksOf(setup), 1, MOST_TICKS);
    this.#frameSkip = checkInteger("frameSkip", options.frameSkip ?? 1, 1, MOST_FRAME_SKIP);
    this.#sticky = new Sticky(options.sticky ?? 0, this.#header.subarray(STICKY));
    this.#simulation = game.create(this.rules);
    this.#header[FINGERPRINT] = parseInt(
      hashText(game.id + JSON.stringify(this.rules)).slice(8),
      16,
    );
    this.reset(options.seed ?? 0);
  }

  get outcome(): Outcome {
    return this.#simulation.outcome;
  }

  get score(): number {
    return this.#score;
  }

  get round(): number {
    return this.#simulation.round;
  }

  /** Ticks played in this episode. A turn counts as one. */
  get ticks(): number {
    return this.#header[TICKS];
  }

  /** The episode has ended or was truncated. */
  get done(): boolean {
    return this.#done;
  }

  reset(seed: number): void {
    this.#simulation.reset(checkSeed(seed));
    this.#sticky.reset(seed);
    this.#takeStock(0);
  }

  /** Plays an action, which is an index into `actions`. Throws if the env is `done`. */
  step(action: number): StepResult {
    if (this.#done || !isAction(action, this.actions)) this.#refuse(action);
    const simulation = this.#simulation;
    const before = this.#score;
    let ticksLeft = this.#frameSkip;
    do {
      const applied = this.#sticky.apply(action);
      playTurn(simulation, applied);
      this.#takeStock(this.#header[TICKS] + 1);
    } while (!this.#done && --ticksLeft > 0);
    const reward = this.#score - before;
    if (reward === 0 && !this.#done) return UNEVENTFUL;
    const terminated = simulation.outcome !== "playing";
    return { reward, terminated, truncated: this.#done && !terminated };
  }

  /** What a player can see, as a copy that is safe to keep. */
  observe(): Observation {
    return copyObservation(this.#simulation.observe());
  }

  /** The observation as `featureCount` numbers from -1 to 1, written from `into[at]` on. */
  features(into: Float32Array = new Float32Array(this.featureCount), at = 0): Float32Array {
    if (into.length < at + this.featureCount) {
      throw new InputError(`features need ${this.featureCount} numbers, not ${into.length - at}`);
    }
    this.#features.write(into, at, this.#simulation.observe());
    return into;
  }

  /** The 80×23 screen as a grid of glyphs and colours. */
  cells(): Canvas {
    const canvas = new Canvas();
    this.#simulation.draw(canvas, STILL);
    return canvas;
  }

  text(): string {
    return this.cells().toString();
  }

  /** The whole state. It is for this version of the library only: store replays instead. */
  snapshot(into?: Uint8Array): Uint8Array {
    const size = this.#snapshotBytes;
    into ??= new Uint8Array(size);
    if (into.length !== size) {
      throw new InputError(`a snapshot needs ${size} bytes, not ${into.length}`);
    }
    into.set(this.#headerBytes);
    this.#simulation.save(into.subarray(HEADER_BYTES));
    return into;
  }

  /** Takes a snapshot from any env of the same game and rules. */
  restore(snapshot: Uint8Array): void {
    let fits = snapshot.length === this.#snapshotBytes;
    for (let i = 0; i < 4; i++) fits &&= snapshot[i] === this.#headerBytes[i];
    if (!fits) throw new InputError(`that is not a snapshot of ${this.#game.id} with these rules`);
    for (let i = 0; i < HEADER_BYTES; i++) this.#headerBytes[i] = snapshot[i];
    this.#simulation.load(snapshot.subarray(HEADER_BYTES));
    this.#takeStock(this.#header[TICKS]);
  }

  /** Draws a new future from `seed` and keeps the present, so that a planner cannot read ahead. */
  reseed(seed: number): void {
    this.#simulation.reseed(checkSeed(seed));
    this.#sticky.reseed(seed);
  }

  /** Equal for equal states. */
  hash(): string {
    return hashBytes(this.snapshot());
  }

  #takeStock(ticks: number): void {
    this.#header[TICKS] = ticks;
    this.#score = this.#simulation.score;
    this.#done = this.#simulation.outcome !== "playing" || ticks >= this.#maxTicks;
  }

  #refuse(action: unknown): never {
    if (this.done) throw new InputError("the episode is over; call reset() before step()");
    throw new InputError(describeBadAction(action, this.actions));
  }
}

export function isAction(action: unknown, actions: readonly string[]): action is number {
  return typeof action === "number" && action >>> 0 === action && action < actions.length;
}

export function describeBadAction(action: unknown, actions: readonly string[]): string {
  return `an action is an integer from 0 to ${actions.length - 1}, not ${quote(action)}`;
}
