import { Hitbox, Laser, Position, type Store, Timer, Velocity } from "../../ecs/components.ts";
import type { EventLog } from "../../ecs/events.ts";
import { kind, type Pool } from "../../ecs/pool.ts";
import type { BaseScene } from "../../engine/simulation.ts";
import { World } from "../../ecs/world.ts";
import { HEART } from "../../systems/heart.ts";
import { LARGEST_PATTERN } from "./patterns.ts";
import type { Rules } from "./rules.ts";

/** `safeQuadrant` is 1 to 4 in reading order during a quadrant attack, and otherwise 0. */
const Boss = { attacks: "int", safeQuadrant: "int", hits: "int" } as const;
/** The laser that a warning becomes when its Timer runs out. */
const Aim = { vx: "float", vy: "float", flightTicks: "int" } as const;
const Knight = { onBoard: "int" } as const;
/** Where the heart was when the snake last looked. */
const Target = { x: "float", y: "float" } as const;

/** Four long legs, each with two short ones. */
const KNIGHT_BEAMS = 12;

export interface Scene extends BaseScene {
  readonly world: World<"boss" | "heart" | "knight" | "snake" | "tail" | "lasers" | "warnings">;
  readonly rules: Rules;
  /** Its Timer, like the knight's, runs to its next move. */
  readonly boss: number;
  readonly knight: number;
  /** The head. Its Timer runs while it wakes. */
  readonly snake: number;
  readonly tail: Pool;
  readonly lasers: Pool;
  readonly warnings: Pool;
  readonly Boss: Store<typeof Boss>;
  readonly Aim: Store<typeof Aim>;
  readonly Knight: Store<typeof Knight>;
  readonly Target: Store<typeof Target>;
}

export function mostBeams(rules: Rules): number {
  return Math.max(rules.barrageWaves * rules.height, LARGEST_PATTERN + KNIGHT_BEAMS);
}

export function longestTail(rules: Rules): number {
  return Math.ceil(rules.snakeColumnsPerSecond * rules.snakeTailSeconds) + 3;
}

export function createScene(rules: Rules, events?: EventLog): Scene {
  const world = new World({
    boss: kind(1, Boss, Timer),
    heart: kind(1, ...HEART),
    knight: kind(1, Position, Timer, Knight),
    snake: kind(1, Position, Velocity, Hitbox, Timer, Target),
    tail: kind(longestTail(rules), Position, Hitbox, Timer),
    lasers: kind(mostBeams(rules), Position, Velocity, Laser),
    warnings: kind(mostBeams(rules), Position, Aim, Timer),
  }, events);
  const { boss, heart, knight, snake, tail, lasers, warnings } = world.pools;
  return {
    world,
    rules,
    boss: boss.first,
    player: heart.first,
    knight: knight.first,
    snake: snake.first,
    tail,
    lasers,
    warnings,
    Boss: world.store(Boss),
    Aim: world.store(Aim),
    Knight: world.store(Knight),
    Target: world.store(Target),
  };
}
