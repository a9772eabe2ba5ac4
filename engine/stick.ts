import { ROWS_PER_COLUMN } from "./canvas.ts";

const DIRECTIONS = [
  { name: "none", dx: 0, dy: 0 },
  { name: "left", dx: -1, dy: 0 },
  { name: "right", dx: 1, dy: 0 },
  { name: "up", dx: 0, dy: -1 },
  { name: "down", dx: 0, dy: 1 },
  { name: "up-left", dx: -1, dy: -1 },
  { name: "up-right", dx: 1, dy: -1 },
  { name: "down-left", dx: -1, dy: 1 },
  { name: "down-right", dx: 1, dy: 1 },
];

/** A real-time game's actions: a direction or none, with or without the action key. */
export class Stick {
  /** Their names: none, left, right, up, down and the diagonals, then the same with the key. */
  readonly actions: readonly string[];
  /** By action: -1 for left, 1 for right, or 0. */
  readonly dx: Int8Array;
  /** By action: -1 for up, 1 for down, or 0. */
  readonly dy: Int8Array;
  /** By action: the step in columns, at a speed of one column. */
  readonly stepX: Float64Array;
  /** By action: the step in rows, at that speed. */
  readonly stepY: Float64Array;
  /** It has the four arrows, and no diagonals. */
  readonly isFourWay: boolean;
  readonly #directions: number;

  /** `directions` counts "none": 3 is left and right, 5 adds up and down, and 9 the diagonals. */
  constructor(directions: number, button: boolean) {
    const plain = DIRECTIONS.slice(0, directions);
    const pressed = plain.map((way, i) => ({ ...way, name: i ? `${way.name}+action` : "action" }));
    const all = button ? [...plain, ...pressed] : plain;
    this.#directions = directions;
    this.isFourWay = directions === 5;
    this.actions = Object.freeze(all.map(({ name }) => name));
    this.dx = Int8Array.from(all, ({ dx }) => dx);
    this.dy = Int8Array.from(all, ({ dy }) => dy);
    this.stepX = Float64Array.from(all, ({ dx, dy }) => dx * (dy ? Math.SQRT1_2 : 1));
    this.stepY = Float64Array.from(
      all,
      ({ dx, dy }) => dy * (dx ? Math.SQRT1_2 : 1) * ROWS_PER_COLUMN,
    );
  }

  /** Whether an action includes the action key. */
  isPressed(action: number): boolean {
    return action >= this.#directions;
  }

  /** The action nearest to this one; `dx` and `dy` are -1, 0 or 1. */
  encode(dx: number, dy: number, pressed: boolean): number {
    const across = dx === 0 ? 0 : dx < 0 ? 1 : 2;
    const way = dy === 0 ? across : across === 0 ? (dy < 0 ? 3 : 4) : across + (dy < 0 ? 4 : 6);
    const nearest = way < this.#directions ? way : across < this.#directions ? across : 0;
    return this.press(nearest, pressed);
  }

  /** A direction's action with the action key, if it is `pressed` and the stick has one. */
  press(way: number, pressed: boolean): number {
    return pressed && this.actions.length > this.#directions ? way + this.#directions : way;
  }
}

/** Left and right, with the action key. */
export const PADDLE_STICK: Stick = new Stick(3, true);
/** The four arrows, one at a time. Quick taps each get a tick, in their order. */
export const FOUR_WAY_STICK: Stick = new Stick(5, false);
/** Eight directions. */
export const WALKING_STICK: Stick = new Stick(9, false);
/** Eight directions, with the action key. */
export const FULL_STICK: Stick = new Stick(9, true);
