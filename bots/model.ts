import { InputError } from "../engine/errors.ts";
import { copyState, type Outcome, playTurn, type Simulation } from "../engine/game.ts";
import type { Setup } from "../engine/setup.ts";
import { type ActionSet, actionSetOf } from "../env/action_set.ts";
import { describeBadAction, isAction } from "../env/env.ts";
import { copyWithLists } from "../env/observation_views.ts";

/** A copy of a game for a bot to search in. It holds nothing that a player cannot know. */
export class Model<Observation = unknown> {
  readonly #simulation: Simulation<Observation>;
  readonly #actions: ActionSet;
  /** The size of a snapshot. */
  readonly bytes: number;

  constructor(
    { game, rules }: Pick<Setup, "game" | "rules">,
    actions: ActionSet = actionSetOf(game, "own"),
  ) {
    this.#simulation = game.create(rules) as Simulation<Observation>;
    this.#actions = actions;
    this.bytes = game.snapshotBytes(rules);
  }

  /** Makes `model` the present of the `real` game, with its future and its secrets drawn from `seed`. */
  static imagine(model: Model, real: Pick<Simulation, "save">, seed: number): Model {
    model.#simulation.load(copyState(real, model.bytes));
    model.#simulation.reseed(seed);
    model.#simulation.redrawSecrets();
    return model;
  }

  get outcome(): Outcome {
    return this.#simulation.outcome;
  }

  get score(): number {
    return this.#simulation.score;
  }

  get round(): number {
    return this.#simulation.round;
  }

  /** How often the player has been hurt. */
  get hits(): number {
    return this.#simulation.hits;
  }

  /** Holds an action, a name or an index, for some ticks or turns, or until the game ends. */
  step(action: number | string, ticks = 1): void {
    const { names, toGame } = this.#actions;
    const index = typeof action === "string" ? names.indexOf(action) : action;
    if (!isAction(index, names)) throw new InputError(describeBadAction(action, names));
    for (; ticks > 0 && this.outcome === "playing"; ticks--) {
      playTurn(this.#simulation, toGame[index]);
    }
  }

  /** A copy that is safe to keep. */
  observe(): Observation {
    return copyWithLists(this.#simulation.observe()) as Observation;
  }

  snapshot(): Uint8Array {
    return copyState(this.#simulation, this.bytes);
  }

  restore(snapshot: Uint8Array): void {
    if (!(snapshot instanceof Uint8Array) || snapshot.length !== this.bytes) {
      throw new InputError("restore takes what the model's snapshot() gave");
    }
    this.#simulation.load(snapshot);
  }
}
