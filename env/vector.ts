import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { describeBadAction, Env, type EnvOptions, isAction } from "./env.ts";
import { checkInteger, checkSeed } from "./setup.ts";

const MOST_ENVS = 4096;
/** Of all the envs' states together. */
const MOST_STATE_BYTES = 256 * 1024 * 1024;

/** Many envs of one game, stepped together into typed arrays that are reused on each step. */
export class VectorEnv {
  /** An env that ends is reset within that step, and `features` shows its new episode. */
  readonly autoreset = "same-step";
  readonly count: number;
  readonly actions: readonly string[];
  readonly featureCount: number;
  /** `featureCount` numbers for each env in turn. */
  readonly features: Float32Array;
  readonly rewards: Float32Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  /** These three tell of the episode that ended, for an env that has just terminated or truncated. */
  readonly finalFeatures: Float32Array;
  readonly finalScores: Int32Array;
  readonly won: Uint8Array;
  /** The seed of each env's current episode. */
  readonly seeds: Float64Array;
  readonly #envs: readonly Env[];

  constructor(game: Game, count: number, options: EnvOptions<unknown> = {}) {
    const first = new Env(game, options);
    const most = Math.min(MOST_ENVS, Math.floor(MOST_STATE_BYTES / first.snapshot().length));
    this.count = checkInteger("the number of envs", count, 1, most);
    if (first.done) throw new InputError("with these rules the game is over before its first step");
    this.#envs = Array.from({ length: count }, (_, i) => i === 0 ? first : new Env(game, options));
    this.actions = first.actions;
    this.featureCount = first.featureCount;
    this.features = new Float32Array(count * this.featureCount);
    this.finalFeatures = new Float32Array(count * this.featureCount);
    this.rewards = new Float32Array(count);
    this.terminated = new Uint8Array(count);
    this.truncated = new Uint8Array(count);
    this.finalScores = new Int32Array(count);
    this.won = new Uint8Array(count);
    this.seeds = new Float64Array(count);
    this.reset(options.seed ?? 0);
  }

  /** Env i plays seed + i, then seed + i + count, and so on, so no seed comes twice. */
  reset(seed: number): void {
    checkSeed(checkSeed(seed) + this.count - 1);
    this.#envs.forEach((env, i) => {
      env.reset(this.seeds[i] = seed + i);
      env.features(this.features, i * this.featureCount);
    });
    for (const array of [this.rewards, this.terminated, this.truncated]) array.fill(0);
  }

  /** Takes one action for each env. If any is wrong, no env steps. */
  step(actions: ArrayLike<number>): void {
    const { count, featureCount } = this;
    if (actions.length !== count) {
      throw new InputError(`${count} envs need ${count} actions, not ${actions.length}`);
    }
    for (let i = 0; i < count; i++) {
      if (!isAction(actions[i], this.actions)) {
        throw new InputError(describeBadAction(actions[i], this.actions));
      }
    }
    for (let i = 0; i < count; i++) {
      const env = this.#envs[i];
      const { reward, terminated, truncated } = env.step(actions[i]);
      this.rewards[i] = reward;
      this.terminated[i] = terminated ? 1 : 0;
      this.truncated[i] = truncated ? 1 : 0;
      if (terminated || truncated) {
        env.features(this.finalFeatures, i * featureCount);
        this.finalScores[i] = env.score;
        this.won[i] = Number(env.outcome === "won");
        env.reset(this.seeds[i] = (this.seeds[i] + count) % (Number.MAX_SAFE_INTEGER + 1));
      }
      env.features(this.features, i * featureCount);
    }
  }
}
