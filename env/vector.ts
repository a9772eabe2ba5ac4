import { deriveSeed } from "../ecs/hash.ts";
import { InputError, quote } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { checkInteger, checkSeed } from "../engine/setup.ts";
import { EnvConfig } from "./config.ts";
import { createEncoder, type ObservationEncoder, type Observations } from "./encoders.ts";
import { describeBadAction, Env, EPISODE_IS_OVER, isAction } from "./env.ts";
import { checkRoom } from "./footprint.ts";
import { AUTORESETS, choose, OBSERVATION_TYPES, type VectorOptions } from "./options.ts";

const SEEDS = Number.MAX_SAFE_INTEGER + 1;
const [LOW_STREAM, HIGH_STREAM] = [3, 4];

/** Many envs of one game, stepped together into typed arrays that are reused on each step. */
export class VectorEnv {
  readonly autoreset: typeof AUTORESETS[number];
  readonly count: number;
  readonly actions: readonly string[];
  readonly featureCount: number;
  /** The shape of one env's observation. */
  readonly shape: readonly number[];
  /** Each env's observation, one after another. */
  readonly observations: Observations;
  readonly rewards: Float32Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  /** The scores so far, in the episode that `observations` shows. */
  readonly scores: Int32Array;
  /** The progress so far, in that episode. It is empty unless that is the reward. */
  readonly progress: Float64Array;
  /** These four describe the episode that ended, for an env that has just terminated or truncated. */
  readonly finalObservations: Observations;
  readonly finalScores: Int32Array;
  readonly finalProgress: Float64Array;
  readonly won: Uint8Array;
  /** `observations`, if those are features, and otherwise empty. */
  readonly features: Float32Array;
  /** The seed of each env's current episode. */
  readonly seeds: Float64Array;
  /** The envs themselves. Call `refresh` after changing one. */
  readonly envs: Env[];
  /** The checked options that the envs share. */
  readonly config: EnvConfig;
  readonly #encoder: ObservationEncoder;
  readonly #size: number;
  readonly #seedStep: number;

  constructor(game: Game, count: number, options: VectorOptions<unknown> = {}) {
    const config = this.config = new EnvConfig(game, options);
    const type = choose("observation", options.observation, OBSERVATION_TYPES);
    const encoder = this.#encoder = createEncoder(type, config.features.count, options.cell);
    const size = this.#size = encoder.shape.reduce((size, side) => size * side);
    this.autoreset = choose("autoreset", options.autoreset, AUTORESETS);
    this.count = checkRoom(count, config, size * encoder.Array.BYTES_PER_ELEMENT);
    this.#seedStep = checkInteger("seedStep", options.seedStep ?? count, 0, SEEDS - 1);
    this.envs = Array.from({ length: count }, () => this.checkPlayable(new Env(game, {}, config)));
    this.actions = config.actions.names;
    this.featureCount = config.features.count;
    this.shape = encoder.shape;
    this.observations = new encoder.Array(count * size);
    this.finalObservations = new encoder.Array(this.autoreset === "same-step" ? count * size : 0);
    this.features = this.observations instanceof Float32Array
      ? this.observations
      : new Float32Array();
    this.rewards = new Float32Array(count);
    this.terminated = new Uint8Array(count);
    this.truncated = new Uint8Array(count);
    this.scores = new Int32Array(count);
    this.finalScores = new Int32Array(count);
    this.progress = new Float64Array(config.rewardsProgress ? count : 0);
    this.finalProgress = this.progress.slice();
    this.won = new Uint8Array(count);
    this.seeds = new Float64Array(count);
    this.reset(options.seed ?? 0);
  }

  /** Env i plays seed + i, then seed + i + count, and so on, so no seed comes twice. */
  reset(seed: number): void {
    checkSeed(checkSeed(seed) + (this.count - 1));
    for (let i = 0; i < this.count; i++) this.restart(i, seed + i);
  }

  /** Resets one env, by default to its next seed. */
  restart(index: number, seed?: number): void {
    checkInteger("the env", index, 0, this.count - 1);
    this.#begin(index, seed ?? this.#nextSeed(index));
    this.refresh(index);
  }

  /** Brings one env's part of the arrays up to date. */
  refresh(index: number): void {
    const env = this.envs[checkInteger("the env", index, 0, this.count - 1)];
    const over = env.outcome !== "playing";
    this.rewards[index] = 0;
    this.terminated[index] = Number(over);
    this.truncated[index] = Number(env.done && !over);
    this.won[index] = Number(env.outcome === "won");
    this.#writeObservation(index);
  }

  /** Takes one action for each env. If any is wrong, no env steps. */
  step(actions: ArrayLike<number>): void {
    this.#check(actions);
    const { envs, rewards, terminated, truncated, won } = this;
    for (let i = 0; i < envs.length; i++) {
      const env = envs[i];
      if (env.done) {
        this.restart(i);
        continue;
      }
      const result = env.step(actions[i]);
      rewards[i] = result.reward;
      terminated[i] = result.terminated ? 1 : 0;
      truncated[i] = result.truncated ? 1 : 0;
      won[i] = result.terminated && env.outcome === "won" ? 1 : 0;
      if (env.done) this.#finish(i);
      this.#writeObservation(i);
    }
  }

  /** Returns a new env, or throws if its game is over already, since it would reset for ever. */
  checkPlayable(env: Env): Env {
    if (!env.done || this.autoreset === "disabled") return env;
    throw new InputError("with these rules the game is over before its first step");
  }

  #check(actions: ArrayLike<number>): void {
    const { count } = this;
    if (actions?.length !== count) {
      throw new InputError(
        `${count} envs need ${count} actions, not ${quote(actions?.length ?? actions)}`,
      );
    }
    for (let i = 0; i < count; i++) {
      if (!isAction(actions[i], this.actions)) {
        throw new InputError(describeBadAction(actions[i], this.actions));
      }
      if (this.autoreset === "disabled" && this.envs[i].done) throw new InputError(EPISODE_IS_OVER);
    }
  }

  #finish(index: number): void {
    const env = this.envs[index];
    this.finalScores[index] = env.score;
    if (this.progress.length > 0) this.finalProgress[index] = env.progress ?? 0;
    if (this.autoreset !== "same-step") return;
    this.#encoder.write(env, this.finalObservations, index * this.#size);
    this.#begin(index, this.#nextSeed(index));
  }

  #begin(index: number, seed: number): void {
    this.envs[index].reset(seed);
    this.seeds[index] = seed;
  }

  #writeObservation(index: number): void {
    const env = this.envs[index];
    this.scores[index] = env.score;
    if (this.progress.length > 0) this.progress[index] = env.progress ?? 0;
    this.#encoder.write(env, this.observations, index * this.#size);
  }

  #nextSeed(index: number): number {
    const seed = this.seeds[index];
    if (this.#seedStep > 0) return (seed + this.#seedStep) % SEEDS;
    return (deriveSeed(seed, HIGH_STREAM) >>> 11) * 0x1_0000_0000 + deriveSeed(seed, LOW_STREAM);
  }
}
