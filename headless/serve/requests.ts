import { fromBase64, toBase64 } from "../../encoding/base64.ts";
import { InputError, matchName } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { renderPixels } from "../../engine/pixels.ts";
import { Env } from "../../env/env.ts";
import type { EnvOptions, VectorOptions } from "../../env/options.ts";
import { batchReplier, type Write } from "./batch_reply.ts";
import { parseRequest, type Request, required } from "./request.ts";
import { ServedVector } from "./served_vector.ts";
import { RELEASE } from "./state.ts";

const PROTOCOL = 1;

interface Served {
  readonly envs: ServedVector;
  /** It was made by the op "open", and not by "vector". */
  readonly opened: boolean;
  reply(): void;
}

/** What `serve` holds: one env to step by hand, and a vector env once one is asked for. */
export class Requests {
  readonly #game: Game;
  readonly #options: EnvOptions<unknown>;
  readonly #write: Write;
  readonly #single: Env;
  #latest: Served | undefined;

  constructor(game: Game, options: EnvOptions<unknown>, write: Write) {
    this.#game = game;
    this.#options = options;
    this.#write = write;
    this.#single = new Env(game, options);
  }

  get hello(): object {
    const { actions, rules, featureCount } = this.#single;
    const ops = Object.keys(this.#ops);
    const { id: game, turns } = this.#game;
    const about = { game, actions, rules, featureCount, turnBased: !!turns };
    return { protocol: PROTOCOL, ...about, release: RELEASE, ops };
  }

  /** The actions in a batch, or undefined while there is no vector env. */
  get batchSize(): number | undefined {
    return this.#latest?.envs.vector.count;
  }

  /** Steps the vector env, and writes the reply. */
  stepBatch(actions: Uint8Array): void {
    this.#envs.vector.step(actions);
    this.#served.reply();
  }

  /**
   * Returns the reply, unless it has written it. Throws an InputError for a bad request, and has
   * then changed nothing.
   */
  answer(line: string): object | void {
    const request = parseRequest(line);
    const op = matchName("op", request.op, Object.keys(this.#ops));
    return this.#ops[op](request);
  }

  readonly #ops: Readonly<Record<string, (request: Request) => object | void>> = {
    observe: (request) => stateOf(this.#env(request), request),
    reset: (request) => {
      this.#singleEnv(request).reset(required(request, "seed"));
      return stateOf(this.#single, request);
    },
    step: (request) => {
      const env = this.#singleEnv(request);
      const action = required(request, "action");
      const index = typeof action === "string"
        ? env.actions.indexOf(matchName("action", action, env.actions))
        : action;
      return { ...env.step(index), ...stateOf(env, request) };
    },
    text: (request) => ({ text: this.#env(request).text() }),
    hash: (request) => ({ hash: this.#env(request).hash() }),
    snapshot: (request) => ({ snapshot: toBase64(this.#env(request).snapshot()) }),
    restore: (request) => {
      this.#singleEnv(request).restore(fromBase64(required(request, "snapshot")));
      return stateOf(this.#single, request);
    },
    reseed: (request) => {
      this.#env(request).reseed(required(request, "seed"));
      return {};
    },
    pixels: (request) => ({
      pixels: toBase64(renderPixels(this.#env(request).cells(), request.cell)),
    }),
    expert: (request) => ({ action: this.#env(request).expertAction() }),
    names: (request) => ({ names: this.#env(request).featureNames }),
    echo: (request) => ({ text: required(request, "text") }),

    vector: (request) => {
      const [count, seed] = [required(request, "count"), required(request, "seed")];
      if (this.batchSize === count && !this.#served.opened) this.#envs.vector.reset(seed);
      else this.#serve(count, { seed }, false);
      const { autoreset, features } = this.#envs.vector;
      return { autoreset, features };
    },
    open: (request) => {
      const { autoreset, observation, cell, seedStep, maxSteps, record } = request;
      const { seed = this.#options.seed, featureSet = this.#options.featureSet } = request;
      const { reward = this.#options.reward } = request;
      const options = {
        reward,
        autoreset,
        observation,
        featureSet,
        cell,
        seedStep,
        maxSteps,
        record,
        seed,
      };
      this.#serve(required(request, "count"), options as VectorOptions, true);
      const { shape, config } = this.#envs.vector;
      return { shape, frameSkip: config.frameSkip, progress: config.rewardsProgress };
    },
    restart: (request) => {
      this.#envs.restart(required(request, "seeds"), request.preset, request.rules);
      return {};
    },
    look: () => this.#served.reply(),
    experts: () => ({ actions: this.#envs.vector.envs.map((env) => env.expertAction()) }),
    save: (request) => ({ state: this.#envs.save(required(request, "env")) }),
    load: (request) => {
      this.#envs.load(required(request, "env"), required(request, "state"));
      return {};
    },
    replay: (request) => {
      const actions = request.actions === undefined ? undefined : fromBase64(request.actions);
      return { text: this.#envs.replay(required(request, "env"), actions) };
    },
  };

  get #served(): Served {
    if (!this.#latest) throw new InputError('send the op "vector" or "open" first');
    return this.#latest;
  }

  get #envs(): ServedVector {
    return this.#served.envs;
  }

  #env({ env }: Request): Env {
    return env === undefined ? this.#single : this.#envs.env(env);
  }

  #singleEnv({ op, env }: Request): Env {
    if (env !== undefined) throw new InputError(`${op} does not take the field "env"`);
    return this.#single;
  }

  #serve(count: number, options: VectorOptions, opened: boolean): void {
    const envs = new ServedVector(this.#game, count, { ...this.#options, ...options });
    this.#latest = { envs, opened, reply: batchReplier(envs.vector, opened, this.#write) };
  }
}

function stateOf(env: Env, { features }: Request): object {
  const seen = features ? { features: env.features() } : { observation: env.observe() };
  return { outcome: env.outcome, score: env.score, round: env.round, ticks: env.ticks, ...seen };
}
