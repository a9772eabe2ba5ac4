import type { Query } from "../ecs/query.ts";
import type { Column } from "./crowd.ts";
import { list } from "./fields.ts";
import type { Field } from "./observation.ts";
import type { BaseScene } from "./scene.ts";

/** A board of squares. Rules that have `gridRules` are one. */
export interface Grid {
  /** Squares across. */
  readonly columns: number;
  /** Squares down. */
  readonly rows: number;
}

/** How many squares a grid has. */
export function squareCount({ columns, rows }: Grid): number {
  return columns * rows;
}

/** Whether a square is within the grid. */
export function isOnGrid({ columns, rows }: Grid, { x, y }: { x: number; y: number }): boolean {
  return x >= 0 && y >= 0 && x < columns && y < rows;
}

/** A square's place when they are counted row by row, as in `see.grid`. */
export function squareIndex({ columns }: Grid, { x, y }: { x: number; y: number }): number {
  return y * columns + x;
}

/**
 * A number for each square, row by row: 1 where a kind or a query has an entity, and else 0. With
 * `value`, made by `see.each`, it is that entity's number in place of 1.
 */
export function grid<Scene extends BaseScene>(
  name: keyof Scene & string,
  about: string,
  gridOf: (rules: Scene["rules"]) => Grid,
  value?: Column<NoInfer<Scene>>,
): Field<Scene, Float32Array> {
  function fill(scene: Scene, squares: Float32Array): void {
    const { world, rules } = scene;
    const [board, source, handle] = [gridOf(rules), value?.source(scene), scene[name]];
    const entities = typeof handle === "number" ? [handle] : handle as Query;
    for (const entity of entities) {
      const square = { x: world.Position.x[entity], y: world.Position.y[entity] };
      if (!world.exists(entity) || !isOnGrid(board, square)) continue;
      squares[squareIndex(board, square)] = typeof source === "function"
        ? source(entity)
        : source?.[entity] ?? 1;
    }
  }

  const create = (rules: Scene["rules"]): Float32Array =>
    new Float32Array(squareCount(gridOf(rules)));
  return list(about, value?.scale ?? 1, create, fill);
}
