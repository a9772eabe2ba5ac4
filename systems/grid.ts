// For a game on a board of squares. An entity's Position is then its square: whole numbers from 0.
import { type Component, component, type Store } from "../ecs/components.ts";
import { NOBODY, type Query } from "../ecs/query.ts";
import type { World } from "../ecs/world.ts";
import { type Grid, isOnGrid, squareCount, squareIndex } from "../engine/grid.ts";
import { integer, type Rule } from "../engine/rules.ts";
import type { Stick } from "../engine/stick.ts";
import type { Point } from "./movement.ts";

/** The rules `columns` and `rows`, up to 39 by 19, which still fits an 80×23 screen. */
export function gridRules(columns: number, rows: number): Record<keyof Grid, Rule<number>> {
  const side = (squares: number, most: number, about: string): Rule<number> => ({
    ...integer(squares, Math.min(4, squares), most, about),
    ofGrid: true,
  });
  return {
    columns: side(columns, 39, "Squares across the board"),
    rows: side(rows, 19, "Squares down the board"),
  };
}

/** The square next to this one, in the direction of a stick's action. It may be off the grid. */
export function beside({ x, y }: Point, stick: Stick, action: number): Point {
  return { x: x + stick.dx[action], y: y + stick.dy[action] };
}

function entitiesOf(world: World, thing: number | Query): Iterable<number> {
  return typeof thing !== "number" ? thing : world.exists(thing) ? [thing] : [];
}

/** The first of these entities, or of the members of these queries, that is on a square, or NOBODY. */
export function entityAt(world: World, square: Point, ...things: (number | Query)[]): number {
  const { x, y } = world.Position;
  for (const thing of things) {
    for (const entity of entitiesOf(world, thing)) {
      if (x[entity] === square.x && y[entity] === square.y) return entity;
    }
  }
  return NOBODY;
}

/** The index of each square for which `holds` is true, counted row by row. */
export function squaresWhere(grid: Grid, holds: (index: number) => boolean): number[] {
  const squares = [];
  for (let index = 0; index < squareCount(grid); index++) if (holds(index)) squares.push(index);
  return squares;
}

/** A random square that none of these entities or queries is on. Undefined if there is none. */
export function freeSquare(
  world: World,
  grid: Grid,
  ...things: (number | Query)[]
): Point | undefined {
  const taken = new Uint8Array(squareCount(grid));
  for (const entity of things.flatMap((thing) => [...entitiesOf(world, thing)])) {
    const square = { x: world.Position.x[entity], y: world.Position.y[entity] };
    if (isOnGrid(grid, square)) taken[squareIndex(grid, square)] = 1;
  }
  const free = squaresWhere(grid, (index) => !taken[index]);
  if (free.length === 0) return undefined;
  const index = free[world.random.int(0, free.length - 1)];
  return { x: index % grid.columns, y: Math.floor(index / grid.columns) };
}

/**
 * For what moves a square every few ticks: the action that it is following, and up to two turns
 * that have been asked for since. 0 is none.
 */
export const Heading: Component<"Heading", Record<"action" | "next" | "afterNext", "int">> =
  component("Heading", { action: "int", next: "int", afterNext: "int" });

/** Call it on every tick. It keeps an action for a later step, unless it is 0 or nothing new. */
export function queueTurn(
  scene: { readonly Heading: Store<typeof Heading> },
  entity: number,
  action: number,
): void {
  const { action: current, next, afterNext } = scene.Heading;
  if (action === 0 || action === (next[entity] || current[entity])) return;
  if (next[entity] === 0) next[entity] = action;
  else if (afterNext[entity] === 0) afterNext[entity] = action;
}

/** Call it on each step. It follows the first waiting turn that `isAllowed`, and returns the action. */
export function takeTurn(
  scene: { readonly Heading: Store<typeof Heading> },
  entity: number,
  isAllowed: (turn: number) => boolean = () => true,
): number {
  const { action, next, afterNext } = scene.Heading;
  while (next[entity] !== 0) {
    const turn = next[entity];
    [next[entity], afterNext[entity]] = [afterNext[entity], 0];
    if (turn !== action[entity] && isAllowed(turn)) return action[entity] = turn;
  }
  return action[entity];
}
