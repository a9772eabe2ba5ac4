import { seal } from "../../encoding/checksum.ts";
import { InputError } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { impliedRules } from "../../engine/rules.ts";
import { checkInteger, checkSeed, type Setup, setUp } from "../../engine/setup.ts";
import { EnvConfig } from "../../env/config.ts";
import { Env } from "../../env/env.ts";
import { checkRoom } from "../../env/footprint.ts";
import type { EnvOptions, VectorOptions } from "../../env/options.ts";
import { VectorEnv } from "../../env/vector.ts";
import { encodeReplay } from "../../replay/replay.ts";
import { decodeState, migrateState } from "./migrations.ts";
import { captureState, restoreState } from "./state.ts";

/** A served vector env, whose envs can each be given other rules, saved, loaded and replayed. */
export class ServedVector {
  readonly vector: VectorEnv;
  readonly #game: Game;
  readonly #options: VectorOptions<unknown>;
  /** The last one made, which the next envs with the same rules share. */
  #latest: EnvConfig;

  constructor(game: Game, count: number, options: VectorOptions<unknown>) {
    this.#game = game;
    this.#options = options;
    this.vector = new VectorEnv(game, count, options);
    this.#latest = this.vector.config;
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
      : this.#configFor(setUp(this.#game, own.preset, own.rules, rules));
    seeds.forEach((seed, index) => {
      if (seed === false) return;
      if (config) this.vector.envs[index] = this.#envFor(index, config);
      this.vector.restart(index, seed === true ? undefined : seed);
    });
  }

  /** All of one env, as text that `load` takes in any server of this game, in any later release. */
  save(index: number): string {
    return seal(JSON.stringify(captureState(this.env(index), this.vector.seeds[index])));
  }

  load(index: number, text: string): void {
    const own = this.env(index).config;
    const [game, state] = [this.#game, decodeState(text)];
    if (state.game !== game.id) {
      throw new InputError(`that is a state of ${state.game}, not ${game.id}`);
    }
    try {
      const setup = setUp(game, state.preset, impliedRules(game.ruleBook), state.rules);
      const env = this.#envFor(index, isFor(own, setup) ? own : this.#configFor(setup));
      restoreState(env, migrateState(state, game, this.#optionsFor(setup)));
      this.vector.envs[index] = env;
    } catch (cause) {
      if (!(cause instanceof InputError)) throw cause;
      const what = `this state, from release ${state.release},`;
      throw new InputError(`${what} cannot be opened: ${cause.message}`, { cause });
    }
    this.vector.seeds[index] = state.seed;
    this.vector.refresh(index);
  }

  /** The text of a replay of one env's episode: as recorded, or from the action of each step. */
  replay(index: number, actions?: Uint8Array): string {
    const env = this.env(index);
    if (!actions) return encodeReplay(env.toReplay());
    const options = this.#optionsFor(env.config.setup);
    const again = new Env(this.#game, { ...options, seed: this.vector.seeds[index], record: true });
    for (const action of actions) if (!again.done) again.step(action);
    if (again.hash() === env.hash()) return encodeReplay(again.toReplay());
    throw new InputError(
      "the episode's seed and actions do not lead here: it was reseeded, a step was interrupted, or it began with another frame skip or sticky",
    );
  }

  #optionsFor({ preset, rules }: Setup): EnvOptions<unknown> {
    return { ...this.#options, preset, rules };
  }

  #configFor(setup: Setup): EnvConfig {
    if (isFor(this.#latest, setup)) return this.#latest;
    const config = new EnvConfig(this.#game, this.#optionsFor(setup));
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
    const env = this.env(index);
    return env.config === config ? env : new Env(this.#game, {}, config);
  }
}

function isFor({ setup }: EnvConfig, { preset, rules }: Setup): boolean {
  return setup.preset === preset && JSON.stringify(setup.rules) === JSON.stringify(rules);
}
