import { Buffer } from "node:buffer";
import * as v from "valibot";
import { InputError, matchName } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { hashBytes } from "../../ecs/hash.ts";
import { Env, type EnvOptions } from "../../env/env.ts";
import { parseJson, validate } from "../../env/json.ts";
import { VectorEnv } from "../../env/vector.ts";

const PROTOCOL = 1;

const Request = v.strictObject({
  op: v.string(),
  seed: v.optional(v.number()),
  action: v.optional(v.union([v.number(), v.string()])),
  features: v.optional(v.boolean()),
  snapshot: v.optional(v.string()),
  count: v.optional(v.number()),
});

type Request = v.InferOutput<typeof Request>;

/** The JSON side of `serve`: one env to step by hand, and a vector env once one is asked for. */
export class Requests {
  vector: VectorEnv | undefined;
  readonly #game: Game;
  readonly #options: EnvOptions<unknown>;
  readonly #env: Env;

  constructor(game: Game, options: EnvOptions<unknown>) {
    this.#game = game;
    this.#options = options;
    this.#env = new Env(game, options);
  }

  get hello(): object {
    const { actions, rules, featureCount } = this.#env;
    return { protocol: PROTOCOL, game: this.#game.id, actions, rules, featureCount };
  }

  /** Throws an InputError for a bad request, and has then changed nothing. */
  answer(line: string): object {
    const request = validate(Request, parseJson(line));
    const op = matchName("op", request.op, Object.keys(this.#ops));
    return this.#ops[op](request);
  }

  readonly #ops: Readonly<Record<string, (request: Request) => object>> = {
    observe: (request) => this.#state(request),
    reset: (request) => {
      this.#env.reset(required(request, "seed"));
      return this.#state(request);
    },
    step: (request) => {
      const { actions } = this.#env;
      const action = required(request, "action");
      const index = typeof action === "string"
        ? actions.indexOf(matchName("action", action, actions))
        : action;
      return { ...this.#env.step(index), ...this.#state(request) };
    },
    text: () => ({ text: this.#env.text() }),
    hash: () => ({ hash: this.#env.hash() }),
    snapshot: () => ({ snapshot: this.#seal(this.#env.snapshot()) }),
    restore: (request) => {
      const sealed = required(request, "snapshot");
      const bytes = Buffer.from(sealed.slice(sealed.indexOf(":") + 1), "base64");
      if (this.#seal(bytes) !== sealed) throw new InputError("the snapshot is damaged");
      this.#env.restore(bytes);
      return this.#state(request);
    },
    reseed: (request) => {
      this.#env.reseed(required(request, "seed"));
      return {};
    },
    vector: (request) => {
      const [count, seed] = [required(request, "count"), required(request, "seed")];
      if (this.vector?.count === count) this.vector.reset(seed);
      else this.vector = new VectorEnv(this.#game, count, { ...this.#options, seed });
      return { autoreset: this.vector.autoreset, features: this.vector.features };
    },
  };

  #state({ features }: Request): object {
    const env = this.#env;
    const seen = features ? { features: env.features() } : { observation: env.observe() };
    return { outcome: env.outcome, score: env.score, round: env.round, ticks: env.ticks, ...seen };
  }

  /** A hash goes with a snapshot, since a changed byte could make a state that no game can reach. */
  #seal(bytes: Uint8Array): string {
    return `${hashBytes(bytes)}:${Buffer.from(bytes).toString("base64")}`;
  }
}

function required<Field extends keyof Request>(
  request: Request,
  field: Field,
): NonNullable<Request[Field]> {
  const value = request[field];
  if (value === undefined) throw new InputError(`${request.op} needs the field "${field}"`);
  return value as NonNullable<Request[Field]>;
}
