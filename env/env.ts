import { hashBytes } from "../ecs/hash.ts";
import { Canvas } from "../engine/canvas.ts";
import { InputError, quote } from "../engine/errors.ts";
import { type Game, type Outcome, playTurn, type Simulation } from "../engine/game.ts";
import { STILL } from "../engine/presentation.ts";
import { checkInteger, checkSeed } from "../engine/setup.ts";
import { Recorder } from "../replay/recorder.ts";
import { type Credits, type Replay, tickLimit } from "../replay/replay.ts";
import { EnvConfig } from "./config.ts";
import { type ExpertHistory, extendHistory, historyOf, keepHistory } from "./expert_history.ts";
import { Handicap } from "./handicap.ts";
import { copyObservation } from "./observation_views.ts";
import type { EnvOptions } from "./options.ts";
import type { Slot } from "./shared_world.ts";

export interface StepResult {
  /** The points scored during the step, unless the option `reward` says otherwise. */
  readonly reward: number;
  readonly terminated: boolean;
  readonly truncated: boolean;
}

/** Most steps end like this, and sharing it keeps them from allocating. */
const UNEVENTFUL: StepResult = Object.freeze({ reward: 0, terminated: false, truncated: false });

/** The reward "progress" for a whole round, and for each hit. */
const ROUND_REWARD = 5;
const HIT_REWARD = -0.5;

const OBSERVED = { ...STILL, observed: true };

/** A game that waits for actions. Every bot, learner and ghost plays by stepping one. */
export class Env<Rules = unknown, Observation = unknown> {
  declare readonly actions: readonly string[];
  readonly rules: Rules;
  readonly featureCount: number;
  /** The earlier ticks that `expertAction` needs. A copy of a snapshot does not bring it. */
  expertHistory: ExpertHistory | undefined;
  /** The episode so far, with the option `record`. `restore` and `reseed` clear it. */
  recorder: Recorder | undefined;
  /** Its checked options. */
  declare readonly config: EnvConfig;
  declare private readonly slot: Slot;
  declare private readonly handicap: Handicap;
  #ticks = 0;
  // Copies, taken whenever the state changes, so that a step asks the simulation only once.
  #score = 0;
  #done = false;

  constructor(
    game: Game<Rules, Observation>,
    options: EnvOptions<Rules> = {},
    config: EnvConfig = new EnvConfig(game, options),
  ) {
    this.config = config;
    this.rules = config.setup.rules as Rules;
    this.actions = config.actions.names;
    this.featureCount = config.features.count;
    this.handicap = new Handicap(config.lag, config.sticky);
    this.slot = config.world.addSlot();
    this.reset(options.seed ?? 0);
  }

  get outcome(): Outcome {
    return this.simulation.outcome;
  }

  get score(): number {
    return this.#score;
  }

  get round(): number {
    return this.simulation.round;
  }

  /** How far the player has got, in rounds. It is undefined in a game that does not say. */
  get progress(): number | undefined {
    return this.simulation.progress;
  }

  /** A name for each of the features. */
  get featureNames(): readonly string[] {
    return this.config.featureNames;
  }

  /** Ticks played in this episode. A turn counts as one. */
  get ticks(): number {
    return this.#ticks;
  }

  /** The episode has ended or was truncated. */
  get done(): boolean {
    return this.#done;
  }

  /** The chance of sticky actions is drawn from `stickySeed`. */
  reset(seed: number, stickySeed: number = seed): void {
    const { simulation, config: { setup, records } } = this;
    simulation.reset(checkSeed(seed));
    this.handicap.reset(stickySeed);
    this.expertHistory = undefined;
    this.recorder = records ? new Recorder(setup, seed) : undefined;
    this.#cacheStatus(simulation, 0);
  }

  /**
   * Plays an action, which is an index into `actions`, for `frameSkip` ticks. `betweenTicks` is
   * called before each of them but the first. Throws if the env is `done`.
   */
  step(action: number, betweenTicks?: () => void): StepResult {
    if (this.#done || !isAction(action, this.actions)) this.#refuse(action);
    if (!this.config.isPlain) return this.#playStep(action, betweenTicks);
    // So little code that V8 has room to inline a game's whole schedule beside it.
    const { simulation } = this;
    const before = this.#score;
    playTurn(simulation, action);
    this.#cacheStatus(simulation, this.#ticks + 1);
    return this.#score === before && !this.#done ? UNEVENTFUL : this.#result(this.#score - before);
  }

  /** What the game's expert would play now. Asking changes nothing. */
  expertAction(): number {
    if (this.#done) return 0;
    const { expert, actions } = this.config;
    return actions.fromGame[expert.ask(this.simulation, this.expertHistory)];
  }

  /** What a player can see, as a copy that is safe to keep. */
  observe(): Observation {
    return copyObservation(this.simulation.observe());
  }

  /** The observation as `featureCount` numbers from -1 to 1, written from `into[at]` on. */
  features(into: Float32Array = new Float32Array(this.featureCount), at = 0): Float32Array {
    if (!(into instanceof Float32Array) || !Number.isInteger(at) || at < 0) checkFloats(into, at);
    if (into.length < at + this.featureCount) {
      throw new InputError(`features need ${this.featureCount} numbers, not ${into.length - at}`);
    }
    this.config.features.write(into, at, this.simulation.observe());
    return into;
  }

  /** The 80×23 screen as a grid of glyphs and colours. It may reuse what an earlier call gave. */
  cells(into?: Canvas): Canvas {
    if (into instanceof Canvas) into.clear();
    else if (into === undefined) into = new Canvas();
    else throw new InputError(`cells takes what an earlier call gave, not ${quote(into)}`);
    this.simulation.draw(into, OBSERVED);
    return into;
  }

  text(): string {
    return this.cells().toString();
  }

  /** The whole state. It is for this version of the library only: store replays instead. */
  snapshot(into: Uint8Array = new Uint8Array(this.config.snapshots.bytes)): Uint8Array {
    this.config.snapshots.write(into, this.simulation, this.#ticks, this.handicap.words);
    if (this.expertHistory) keepHistory(into, this.expertHistory);
    return into;
  }

  /** Takes a snapshot from any env of the same game and rules. */
  restore(snapshot: Uint8Array): void {
    const simulation = this.simulation;
    const ticks = this.config.snapshots.read(snapshot, simulation, this.handicap.words);
    this.#cacheStatus(simulation, ticks);
    this.expertHistory = historyOf(snapshot);
    this.recorder = undefined;
  }

  /** Draws a new future from `seed` and keeps the present, so that a planner cannot read ahead. */
  reseed(seed: number): void {
    this.simulation.reseed(checkSeed(seed));
    this.handicap.reseed(seed);
    this.recorder = undefined;
  }

  /** The episode so far, which `encodeReplay` turns into a file. It needs the option `record`. */
  toReplay(credits: Credits = { bot: "learner" }): Replay {
    const { recorder, ticks, config: { setup, records } } = this;
    if (!records) throw new InputError("a replay needs an env that was made with record: true");
    if (!recorder) throw new InputError("an episode that was restored or reseeded has no replay");
    if (ticks <= tickLimit(setup)) return recorder.toReplay(this.simulation, credits);
    throw new InputError(`a replay can have at most ${tickLimit(setup)} ticks, not ${ticks}`);
  }

  /** Equal for equal states. */
  hash(): string {
    return hashBytes(this.snapshot());
  }

  /** The live game. Read it before any other env of its vector is used, and do not change it. */
  get simulation(): Simulation<Observation> {
    return this.config.world.activate(this.slot) as Simulation<Observation>;
  }

  #playStep(action: number, betweenTicks?: () => void): StepResult {
    const { simulation } = this;
    const { frameSkip, rewardsProgress, actions, briefsExpert } = this.config;
    const before = rewardsProgress ? progressReward(simulation) : this.#score;
    for (let ticksLeft = frameSkip;;) {
      const applied = this.handicap.apply(actions.toGame[action], this.#ticks);
      if (briefsExpert) this.#extendHistory(simulation, applied);
      playTurn(simulation, applied);
      this.recorder?.add(applied, simulation);
      this.#cacheStatus(simulation, this.#ticks + 1);
      if (--ticksLeft === 0 || this.#done) break;
      betweenTicks?.();
    }
    const reward = (rewardsProgress ? progressReward(simulation) : this.#score) - before;
    return reward === 0 && !this.#done ? UNEVENTFUL : this.#result(reward);
  }

  #result(reward: number): StepResult {
    const terminated = this.outcome !== "playing";
    return { reward, terminated, truncated: this.#done && !terminated };
  }

  #cacheStatus(simulation: Simulation, ticks: number): void {
    this.#ticks = ticks;
    this.#score = simulation.score;
    this.#done = simulation.outcome !== "playing" || ticks >= this.config.maxTicks;
  }

  #extendHistory(simulation: Simulation, action: number): void {
    if (this.expertHistory === undefined && !simulation.mustBeSeen) return;
    const { bytes } = this.config.snapshots;
    this.expertHistory = extendHistory(this.expertHistory, simulation, action, bytes);
  }

  #refuse(action: unknown): never {
    throw new InputError(this.#done ? EPISODE_IS_OVER : describeBadAction(action, this.actions));
  }
}

/** The sum of the reward "progress" so far. */
function progressReward({ progress = 0, hits }: Simulation): number {
  return ROUND_REWARD * progress + HIT_REWARD * hits;
}

export const EPISODE_IS_OVER = "the episode is over; call reset() before step()";

export function isAction(action: unknown, actions: readonly string[]): action is number {
  return typeof action === "number" && action >>> 0 === action && action < actions.length;
}

export function describeBadAction(action: unknown, actions: readonly string[]): string {
  return `an action is an integer from 0 to ${actions.length - 1}, not ${quote(action)}`;
}

function checkFloats(into: Float32Array, at: number): void {
  if (!/^Float\d+Array$/.test(into?.[Symbol.toStringTag])) {
    throw new InputError(`features go into a Float32Array, not ${quote(into)}`);
  }
  checkInteger("the place of the features", at, 0, into.length);
}
