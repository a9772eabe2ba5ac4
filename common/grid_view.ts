import type { GameEvent } from "../ecs/events.ts";
import { type Canvas, type Color, PAPER } from "../engine/canvas.ts";
import { type Grid, isOnGrid, squareIndex } from "../engine/grid.ts";
import type { Frame } from "../engine/presentation.ts";
import { toCells } from "../engine/text.ts";
import { clamp } from "../systems/arena.ts";
import type { Point } from "../systems/movement.ts";
import { drawBattleBox } from "./battle_box.ts";
import { drawEffectsWith, type Effect } from "./effects.ts";
import type { Gauge } from "./gauges.ts";
import type { Viewport } from "./viewport.ts";

const MAX_SQUARE_ROWS = 3;

/** A grid on the screen. It takes squares, and draws each as a square in both sizes of picture. */
export class GridView {
  /** The same area in columns and rows, for anything that is not a square. */
  readonly viewport: Viewport;
  readonly #grid: Grid;
  /** The indexes of the squares that show a number. */
  readonly #numbered = new Set<number>();

  /** `viewport` is two columns wide for each row of a square. `drawGrid` makes one. */
  constructor(viewport: Viewport, grid: Grid) {
    this.viewport = viewport;
    this.#grid = grid;
  }

  /**
   * Draws a square, on `paper` if that is given. Two equal glyphs, such as "██" or "##", cover the
   * whole of it. A number or any other text is centred. Two glyphs fit in the smallest square. Longer
   * text is cut, but a number that does not fit shows as `#`s, as in a spreadsheet.
   */
  put(square: Point, text: string, ink: Color, paper?: Color): void {
    if (!isOnGrid(this.#grid, square)) return;
    const { canvas, left, top } = this.viewport;
    const height = this.viewport.height / this.#grid.rows;
    const width = 2 * height;
    const [x, y] = [left + Math.round(square.x * width), top + Math.round(square.y * height)];
    const cells = toCells(text);
    const hasDigits = /\d/.test(text);
    const isPattern = cells.length === 2 && cells[0] === cells[1] && !hasDigits;
    const line = (isPattern ? text : "  ").repeat(height);
    for (let row = 0; row < height; row++) canvas.write(x, y + row, line, ink, paper);
    if (isPattern) return;
    if (hasDigits) this.#numbered.add(squareIndex(this.#grid, square));
    // Never cut a number: 1024 would read as 10.
    const shown = hasDigits && cells.length > width
      ? [..."#".repeat(width)]
      : cells.slice(0, width);
    canvas.write(x + (width - shown.length >> 1), y + (height - 1 >> 1), shown.join(""), ink);
  }

  /** The middle of a square, in the viewport's columns and rows. */
  middleOf(square: Point): Point {
    return middleOf(square, this.viewport.arena.height / this.#grid.rows);
  }

  /** Notes the player's square, so that panels keep off it. */
  markPlayer(square: Point): void {
    const { x, y } = this.middleOf(square);
    this.viewport.markPlayer(x, y, this.viewport.arena.width / this.#grid.columns);
  }

  /** As `drawEffects`, for events that happened on squares. Words and numbers stay easy to read. */
  drawEffects(
    events: readonly GameEvent[],
    effects: Readonly<Record<string, Effect | ((event: GameEvent) => Effect)>>,
  ): void {
    const placed = events.map((event) => ({ ...event, ...this.middleOf(event) }));
    const { viewport } = this;
    const rows = viewport.arena.height / this.#grid.rows;
    const letter = (x: number, y: number, glyph: string, ink: Color): void =>
      viewport.putBehind(x, y, glyph, ink, PAPER);
    const spark = (x: number, y: number, glyph: string, ink: Color): void => {
      const square = { x: Math.floor(x / (2 * rows)), y: Math.floor(y / rows) };
      // Beside a digit it would read as a sign or a decimal point.
      if (!this.#numbered.has(squareIndex(this.#grid, square))) {
        viewport.putBehind(x, y, glyph, ink);
      }
    };
    drawEffectsWith({ letter, spark }, viewport, placed, effects);
  }
}

function middleOf({ x, y }: Point, squareRows: number): Point {
  return { x: (x + 0.5) * 2 * squareRows, y: (y + 0.5) * squareRows };
}

/**
 * As `drawBattleBox`, for a grid. Its squares are as large as fit: 6×3 cells up to 13 columns by 6
 * rows, 4×2 up to 19 by 9, and otherwise 2×1. The large picture doubles them.
 */
export function drawGrid(
  canvas: Canvas,
  frame: Frame,
  grid: Grid,
  color: Color,
  gauges: readonly Gauge[],
): GridView {
  const across = (canvas.width / canvas.scale - 2) / (2 * grid.columns);
  const down = (canvas.height / canvas.scale - 4) / grid.rows;
  const squareRows = clamp(Math.floor(Math.min(across, down)), 1, MAX_SQUARE_ROWS);
  const arena = { width: 2 * squareRows * grid.columns, height: squareRows * grid.rows };
  const ghost = frame.ghost && { ...frame.ghost, ...middleOf(frame.ghost, squareRows) };
  return new GridView(drawBattleBox(canvas, { ...frame, ghost }, arena, color, gauges), grid);
}
