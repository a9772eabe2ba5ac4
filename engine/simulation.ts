import type { Canvas } from "./canvas.ts";
import { PLAYING, WON } from "../ecs/components.ts";
import type { Outcome, Simulation, Vitals } from "./game.ts";
import type { Frame } from "./presentation.ts";
import { GAME, type World } from "../ecs/world.ts";

/** A world with the handles that a game's systems need. It holds no state of its own. */
export interface BaseScene {
  readonly world: World;
  /** The entity whose Health and Position a replay checks. */
  readonly player: number;
}

/** Facts that hold after every tick, whatever the rules and actions, each named by a sentence. */
export type Invariants<Scene> = Readonly<Record<string, (scene: Scene) => boolean>>;

/** The functions that make a scene a game. */
export interface Logic<Scene, Observation> {
  /** Fills an empty world. */
  start(scene: Scene): void;
  /** The schedule. Only a turn-based game returns anything: see `Simulation.advance`. */
  advance(scene: Scene, action: number): boolean | void;
  /** Returns a function that refreshes one observation and lends it. */
  observer(scene: Scene): () => Observation;
  draw(scene: Scene, canvas: Canvas, frame: Frame): void;
  mustBeSeen?(scene: Scene): boolean;
  readonly invariants: Invariants<Scene>;
}

/** The Simulation of a game that is one world. */
export class SceneSimulation<Scene extends BaseScene, Observation>
  implements Simulation<Observation> {
  readonly advance: (action: number) => boolean;
  readonly observe: () => Observation;
  readonly #scene: Scene;
  readonly #world: World;
  readonly #progress: World["Progress"];
  readonly #logic: Logic<Scene, Observation>;

  constructor(scene: Scene, logic: Logic<Scene, Observation>) {
    this.#scene = scene;
    this.#world = scene.world;
    this.#progress = scene.world.Progress;
    this.#logic = logic;
    const { advance } = logic;
    // A closure lets V8 treat the scene, and so each of its arrays, as a constant.
    this.advance = (action) => advance(scene, action) === true;
    this.observe = logic.observer(scene);
  }

  get outcome(): Outcome {
    const outcome = this.#progress.outcome[GAME];
    return outcome === PLAYING ? "playing" : outcome === WON ? "won" : "lost";
  }

  get score(): number {
    return this.#progress.score[GAME];
  }

  get round(): number {
    return this.#progress.round[GAME];
  }

  get vitals(): Vitals {
    const { Health, Position } = this.#world;
    const { player } = this.#scene;
    return [this.round, this.score, Health.points[player], Position.x[player], Position.y[player]];
  }

  get mustBeSeen(): boolean {
    return this.#logic.mustBeSeen?.(this.#scene) ?? false;
  }

  get snapshotBytes(): number {
    return this.#world.bytes.length;
  }

  reset(seed: number): void {
    this.#world.reset(seed);
    this.#progress.round[GAME] = 1;
    this.#logic.start(this.#scene);
  }

  draw(canvas: Canvas, frame: Frame): void {
    this.#logic.draw(this.#scene, canvas, frame);
  }

  save(into: Uint8Array): void {
    into.set(this.#world.bytes);
  }

  load(from: Uint8Array): void {
    this.#world.restore(from);
  }

  reseed(seed: number): void {
    this.#world.random.seed(seed);
  }

  audit(): string | undefined {
    const field = this.#world.findNonFinite();
    if (field) return `the field "${field}" is a finite number`;
    if (this.score < 0) return "the score is not negative";
    if (this.#world.Health.points[this.#scene.player] < 0) return "health is not negative";
    const { invariants } = this.#logic;
    for (const fact in invariants) {
      if (!invariants[fact](this.#scene)) return fact;
    }
    return undefined;
  }
}
