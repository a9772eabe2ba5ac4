import { fromBase64, toBase64 } from "../../encoding/base64.ts";
import { seal, unseal } from "../../encoding/checksum.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { checkInteger, checkSeed, setUp } from "../../engine/setup.ts";
import { EnvConfig } from "../../env/config.ts";
import { Env } from "../../env/env.ts";
import type { ExpertHistory } from "../../env/expert_history.ts";
import { checkRoom } from "../../env/footprint.ts";
import type { VectorOptions } from "../../env/options.ts";
import { VectorEnv } from "../../env/vector.ts";
import { encodeReplay, tickLimit } from "../../replay/replay.ts";

interface Saved {
  readonly game: string;
  readonly preset: string;
  readonly rules: unknown;
  readonly seed: number;
  readonly snapshot: string;
  readonly history?: Omit<ExpertHistory, "start"> & { start: string };
}

/** A served vector env, whose envs can each be given other rules, saved, loaded and replayed. */
export class ServedVector {
  readonly vector: VectorEnv;
  readonly #game: Game;
  readonly #options: VectorOptions<unknown>;
  /** By env. */
  readonly #configs: EnvConfig[];
  /** The last one made, which the next envs with the same rules share. */
  #latest: EnvConfig;

  constructor(game: Game, count: number, options: VectorOptions<unknown>) {
    this.#game = game;
    this.#options = options;
    this.vector = new VectorEnv(game, count, options);
    this.#latest = this.vector.config;
    this.#configs = new Array(count).fill(this.#latest);
  }

  env(index: number): Env {
    return this.vector.envs[checkInteger("env", index, 0, this.vector.count - 1)];
  }

  /**
   * For each env: a seed, true for its next one, or false to leave it be. A preset takes the place
   * of the server's own preset and rules, and `rules` are laid over whichever of those holds.
   */
  restart(seeds: readonly (number | boolean)[], preset?: string, rules?: unknown): void {
    const { count } = this.vector;
    if (seeds.length !== count) {
      throw new InputError(`${count} envs need ${count} seeds, not ${seeds.length}`);
    }
    for (const seed of seeds) if (typeof seed === "number") checkSeed(seed);
    const own = preset === undefined ? this.#options : { preset, rules: {} };
    const config = (preset ?? rules) === undefined
      ? undefined
      : this.#configFor(own.preset, own.rules, rules);
    seeds.forEach((seed, index) => {
      if (seed === false) return;
      if (config) this.#replaceEnv(index, this.#envFor(index, config), config);
      this.vector.restart(index, seed === true ? undefined : seed);
    });
  }

  /** All of one env, as text that `load` takes in any server of this game and version. */
  save(index: number): string {
    const env = this.env(index);
    const { preset, rules } = this.#configs[index].setup;
    const history = env.expertHistory;
    const saved: Saved = {
      game: this.#game.id,
      preset,
      rules,
      seed: this.vector.seeds[index],
      snapshot: toBase64(env.snapshot()),
      history: history && { ...history, start: toBase64(history.start) },
    };
    return seal(JSON.stringify(saved));
  }

  load(index: number, state: string): void {
    const json = unseal("the state", state);
    const { game, preset, rules, seed, snapshot, history }: Saved = JSON.parse(json);
    if (game !== this.#game.id) {
      throw new InputError(`that is a state of ${game}, not ${this.#game.id}`);
    }
    this.env(index);
    const own = this.#configs[index];
    const config = isFor(own, preset, rules) ? own : this.#configFor(preset, rules);
    const env = this.#envFor(index, config);
    env.restore(fromBase64(snapshot));
    env.expertHistory = history && { ...history, start: fromBase64(history.start) };
    this.#replaceEnv(index, env, config);
    this.vector.seeds[index] = seed;
    this.vector.refresh(index);
  }

  /** The text of a replay of one env's episode, given the action of each step so far. */
  replay(index: number, actions: Uint8Array): string {
    const env = this.env(index);
    const config = this.#configs[index];
    const { setup } = config;
    if (env.ticks > tickLimit(setup)) {
      throw new InputError(`a replay can have at most ${tickLimit(setup)} ticks, not ${env.ticks}`);
    }
    const { preset, rules } = setup;
    const seed = this.vector.seeds[index];
    const again = new Env(this.#game, { ...this.#options, preset, rules, seed, record: true });
    for (const action of actions) if (!again.done) again.step(action);
    if (again.hash() !== env.hash()) {
      throw new InputError(
        "the episode's seed and actions do not lead here: it was reseeded, a step was interrupted, or it began with another frame skip or sticky",
      );
    }
    return encodeReplay(again.toReplay());
  }

  #configFor(presetName: string | undefined, ...layers: unknown[]): EnvConfig {
    const { preset, rules } = setUp(this.#game, presetName, ...layers);
    if (isFor(this.#latest, preset, rules)) return this.#latest;
    const config = new EnvConfig(this.#game, { ...this.#options, preset, rules });
    const { count, features, featureCount, observations } = this.vector;
    if (features.length > 0 && config.features.count !== featureCount) {
      throw new InputError(
        `those rules have ${config.features.count} features, and this env has ${featureCount}; make another env for them, or observe cells or pixels`,
      );
    }
    checkRoom(count, config, observations.byteLength / count);
    this.vector.checkPlayable(new Env(this.#game, {}, config));
    return this.#latest = config;
  }

  #envFor(index: number, config: EnvConfig): Env {
    return config === this.#configs[index] ? this.env(index) : new Env(this.#game, {}, config);
  }

  #replaceEnv(index: number, env: Env, config: EnvConfig): void {
    this.vector.envs[index] = env;
    this.#configs[index] = config;
  }
}

function isFor({ setup }: EnvConfig, preset: string, rules: unknown): boolean {
  return setup.preset === preset && JSON.stringify(setup.rules) === JSON.stringify(rules);
}
