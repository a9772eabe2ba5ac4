import type { World } from "../ecs/world.ts";
import { ROWS_PER_COLUMN } from "../engine/canvas.ts";

const MAX_DRAWS = 1_000_000;

/** A place in an arena, or a square of a grid. */
export interface Point {
  /** From the left. */
  readonly x: number;
  /** From the top. */
  readonly y: number;
}

/** Adds each Velocity to its Position. Run it on every tick. */
export function move({ Position, Velocity, movers }: World): void {
  const { x, y } = Position;
  const { x: vx, y: vy } = Velocity;
  for (const entity of movers) {
    x[entity] += vx[entity];
    y[entity] += vy[entity];
  }
}

/** Sets an entity's Position. */
export function place({ Position }: World, entity: number, x: number, y: number): void {
  Position.x[entity] = x;
  Position.y[entity] = y;
}

/** A copy of an entity's Position. */
export function positionOf({ Position }: World, entity: number): Point {
  return { x: Position.x[entity], y: Position.y[entity] };
}

/** The middle of the cell that holds a point. */
export function middleOfCell(x: number, y: number): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
}

/** How long a step looks on screen, in columns. */
export function screenDistance(columns: number, rows: number): number {
  const down = rows / ROWS_PER_COLUMN;
  return Math.sqrt(columns * columns + down * down);
}

/** How far an entity looks from a point, in columns. */
export function distanceTo({ Position }: World, entity: number, { x, y }: Point): number {
  return screenDistance(Position.x[entity] - x, Position.y[entity] - y);
}

/** A Velocity in this direction, whose length on screen is `speed` columns a tick. */
export function heading(columns: number, rows: number, speed: number): Point {
  const length = screenDistance(columns, rows) || 1;
  return { x: columns / length * speed, y: rows / length * speed };
}

/**
 * Draws points until one is at least `columns` from `entity`, so that nothing lands on the player.
 * It draws at most a million.
 */
export function clearOf(world: World, entity: number, columns: number, draw: () => Point): Point {
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const point = draw();
    if (distanceTo(world, entity, point) >= columns) return point;
  }
  throw new Error(`clearOf drew ${MAX_DRAWS} points, and none was ${columns} columns away`);
}
