import type { Pool } from "../ecs/pool.ts";
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import type { World } from "../ecs/world.ts";
import type { Arena } from "./arena.ts";

/** Entities as a bot sees them: an array for each field, of which the first `count` are in use. */
export type Crowd<Field extends string = "x" | "y"> =
  & { count: number }
  & Record<Field, Float64Array>;

export type MovingCrowd<Extra extends string = never> = Crowd<"x" | "y" | "vx" | "vy" | Extra>;

/** Returns a function that copies these fields of a pool's entities into one Crowd. */
export function watchCrowd<Field extends string>(
  pool: Pool,
  fields: Record<Field, Float64Array | Int32Array>,
): () => Crowd<Field> {
  const sources = Object.values<Float64Array | Int32Array>(fields);
  const copies = sources.map(() => new Float64Array(pool.capacity));
  const named = Object.keys(fields).map((name, i) => [name, copies[i]]);
  const crowd = { count: 0, ...Object.fromEntries(named) };
  return () => {
    const { entities } = pool;
    for (let field = 0; field < sources.length; field++) {
      const source = sources[field];
      const copy = copies[field];
      for (let i = 0; i < entities.length; i++) copy[i] = source[entities[i]];
      for (let i = entities.length; i < crowd.count; i++) copy[i] = 0;
    }
    crowd.count = entities.length;
    return crowd;
  };
}

/** The fields of a MovingCrowd. */
export function motion(
  { Position, Velocity }: World,
): Record<"x" | "y" | "vx" | "vy", Float64Array> {
  return { ...Position, vx: Velocity.x, vy: Velocity.y };
}

interface Heart {
  readonly x: number;
  readonly y: number;
  readonly round: number;
  readonly invincibleTicks: number;
}

/** Writes four features of the heart, and returns the next index. */
export function writeHeart(
  into: Float32Array,
  at: number,
  heart: Heart,
  arena: Arena,
  rounds: number,
): number {
  into[at++] = 2 * heart.x / arena.width - 1;
  into[at++] = 2 * heart.y / arena.height - 1;
  into[at++] = heart.round / rounds;
  into[at++] = unit(heart.invincibleTicks / TICKS_PER_SECOND);
  return at;
}

/** For each place in a crowd: whether it is taken, the way to it from the heart, vx, vy and time. */
export const CROWD_FEATURES = 6;

const LONG_TICKS = 10 * TICKS_PER_SECOND;

/** Writes a crowd's features, with 0 for a field that it lacks, and returns the next index. */
export function writeCrowd(
  into: Float32Array,
  at: number,
  heart: Heart,
  arena: Arena,
  { count, x, y, vx, vy, ticksLeft }: Crowd & Partial<Crowd<"vx" | "vy" | "ticksLeft">>,
): number {
  const end = at + CROWD_FEATURES * x.length;
  for (let i = 0; i < count; i++) {
    into[at++] = 1;
    into[at++] = unit((x[i] - heart.x) / arena.width);
    into[at++] = unit((y[i] - heart.y) / arena.height);
    into[at++] = vx ? unit(vx[i] / 2) : 0;
    into[at++] = vy ? unit(vy[i]) : 0;
    into[at++] = ticksLeft ? unit(ticksLeft[i] / LONG_TICKS) : 0;
  }
  into.fill(0, at, end);
  return end;
}

/** Clamps to the range of a feature. */
export function unit(value: number): number {
  return Math.max(-1, Math.min(1, value));
}
