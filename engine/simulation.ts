import { Health, Hitbox, PLAYING, WON } from "../ecs/components.ts";
import { GAME, type World } from "../ecs/world.ts";
import type { Canvas } from "./canvas.ts";
import type { Outcome, Simulation, Vitals } from "./game.ts";
import type { Avatar, Frame } from "./presentation.ts";
import type { BaseScene } from "./scene.ts";

/** Facts that hold after every tick, whatever the rules and actions, each named by a sentence. */
export type Invariants<Scene> = Readonly<Record<string, (scene: Scene) => boolean>>;

/** A turn that takes more advances than this is taken never to end. */
const MAX_ADVANCES_IN_A_TURN = 1_000_000;

/** The functions that make a scene a game. */
export interface Logic<Scene, Observation> {
  /** Fills an empty world, whose round is already set: by the rule `startRound`, if there is one. */
  start(scene: Scene): void;
  /**
   * The schedule, which plays a tick or a turn. A turn-based game returns true while its turn is
   * still playing out, and is then called again with the same action, at most a million times.
   */
  advance(scene: Scene, action: number): boolean | void;
  /** Draws the scene, and changes nothing in it. */
  draw(scene: Scene, canvas: Canvas, frame: Frame, seen: Observation): void;
  /** Only for a game that holds what the player cannot see: see `Simulation.redrawSecrets`. */
  redrawSecrets?(scene: Scene): void;
  /** True on ticks that show what the player must remember: see `Simulation.mustBeSeen`. */
  mustBeSeen?(scene: Scene): boolean;
  /** How far the player has got, in rounds: see `Simulation.progress`. */
  progress?(scene: Scene): number;
  /** Two numbers for a replay to check, where the player has no Position. */
  replayPosition?(scene: Scene): readonly [number, number];
  /** Set it if a rival's ghost would give the answer away by where it goes. */
  readonly hidesGhost?: boolean;
  /** The inherited tests check them as they play. */
  readonly invariants?: Invariants<Scene>;
}

/** The Simulation of a game that is one world. */
export class SceneSimulation<Scene extends BaseScene, Observation>
  implements Simulation<Observation> {
  declare readonly advance: (action: number) => boolean;
  declare readonly observe: () => Observation;
  declare private readonly status: World["Progress"];
  readonly #scene: Scene;
  readonly #world: World;
  readonly #logic: Logic<Scene, Observation>;
  /** In the turn that is playing out. */
  #advances = 0;

  constructor(scene: Scene, logic: Logic<Scene, Observation>, observe: () => Observation) {
    this.#scene = scene;
    this.#world = scene.world;
    this.status = scene.world.Progress;
    this.#logic = logic;
    const { advance } = logic;
    // A closure lets V8 treat the scene, and so each of its arrays, as a constant.
    this.advance = (action) => {
      if (advance(scene, action) === true) return this.#goOn();
      this.#advances = 0;
      return false;
    };
    this.observe = observe;
  }

  /** For the inherited tests. */
  get world(): World {
    return this.#world;
  }

  get outcome(): Outcome {
    const outcome = this.status.outcome[GAME];
    return outcome === PLAYING ? "playing" : outcome === WON ? "won" : "lost";
  }

  get score(): number {
    return this.status.score[GAME];
  }

  get round(): number {
    return this.status.round[GAME];
  }

  get hits(): number {
    return this.status.hits[GAME];
  }

  get progress(): number | undefined {
    return this.#logic.progress?.(this.#scene);
  }

  get cause(): string {
    return this.outcome === "lost" ? this.#world.harm : "";
  }

  get vitals(): Vitals {
    const { Position } = this.#world;
    const { player } = this.#scene;
    const [x, y] = this.#logic.replayPosition?.(this.#scene) ??
      [Position.x[player] ?? 0, Position.y[player] ?? 0];
    return [this.round, this.score, this.#health, x, y];
  }

  get mustBeSeen(): boolean | undefined {
    return this.#logic.mustBeSeen?.(this.#scene);
  }

  get avatar(): Avatar | undefined {
    const { world, player } = this.#scene;
    if (this.#logic.hidesGhost || !world.has(player, Hitbox)) return undefined;
    const { x, y } = world.Position;
    return { x: x[player], y: y[player], width: 2 * world.Hitbox.halfWidth[player] };
  }

  #goOn(): true {
    if (++this.#advances < MAX_ADVANCES_IN_A_TURN) return true;
    throw new Error(
      `a turn never ends: advance returned true ${MAX_ADVANCES_IN_A_TURN} times in a row, ` +
        "and must return false or nothing once the turn is over",
    );
  }

  /** A player without Health has one life. */
  get #health(): number {
    const { world, player } = this.#scene;
    return world.has(player, Health) ? world.Health.points[player] : 1;
  }

  reset(seed: number, round?: number): void {
    this.#advances = 0;
    this.#world.reset(seed);
    this.status.round[GAME] = round ??
      (this.#scene.rules as { startRound?: number }).startRound ?? 1;
    this.#logic.start(this.#scene);
  }

  draw(canvas: Canvas, frame: Frame): void {
    this.#logic.draw(this.#scene, canvas, frame, this.observe());
  }

  save(into: Uint8Array): void {
    into.set(this.#world.bytes);
  }

  load(from: Uint8Array): void {
    this.#world.restore(from);
  }

  suspend(into?: Uint8Array): Uint8Array {
    return this.#world.suspend(into);
  }

  resume(suspended: Uint8Array): void {
    this.#world.resume(suspended);
  }

  reseed(seed: number): void {
    this.#world.random.seed(seed);
  }

  redrawSecrets(): void {
    this.#logic.redrawSecrets?.(this.#scene);
  }

  audit(): string | undefined {
    const field = this.#world.findNonFinite();
    if (field) return `${field} is a finite number`;
    if (this.score < 0) return "the score is not negative";
    if (this.#health < 0) return "health is not negative";
    const { invariants } = this.#logic;
    for (const fact in invariants) {
      if (!invariants[fact](this.#scene)) return fact;
    }
    return undefined;
  }
}
