// Two ways for the expert to choose where on the paddle to take a ball, from -1 to 1.
import { clamp, ROWS_PER_COLUMN } from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { crushRow, paddleTop, type Rules } from "./rules.ts";
import { columnAt } from "./wall.ts";

export type Aim = (seen: Observation, landing: number) => number;

/** How far from its middle the paddle dares to take the ball, as a share of its reach. */
const BOLDEST_OFFSET = 0.75;
const OFFSETS_TRIED = 21;
const MAX_CELLS_CROSSED = 150;
/** What a hit next to the crush line is worth, where the nth block of a flight is worth n. */
const URGENCY = 60;

/** Sends the ball at the block that is most nearly overhead. */
export function aimAtNearest(rules: Rules): Aim {
  const { blockColumns, blockRows } = rules;
  const blockWidth = rules.width / blockColumns;
  return ({ blocks, wallTop }, landing) => {
    let best = Infinity;
    for (let row = 0, i = 0; row < blockRows; row++) {
      const up = (paddleTop(rules) - wallTop - 1 - row) / ROWS_PER_COLUMN;
      for (let column = 0; column < blockColumns; column++, i++) {
        if (!blocks[i]) continue;
        const slope = ((column + 0.5) * blockWidth - landing) / up;
        if (Math.abs(slope) < Math.abs(best)) best = slope;
      }
    }
    if (best === Infinity) return 0;
    const slant = best / Math.sqrt(1 + best * best);
    return clamp(slant / rules.edgeSlant, -BOLDEST_OFFSET, BOLDEST_OFFSET);
  };
}

/** Imagines a fan of flights, and takes the one that pays best together with its neighbours. */
export function aimForLongFlight(rules: Rules): Aim {
  const flight = new Flight(rules);
  const worths = new Float64Array(OFFSETS_TRIED);
  const offsetOf = (i: number): number => BOLDEST_OFFSET * (2 * i / (OFFSETS_TRIED - 1) - 1);
  const around = (i: number): number => worths[i - 1] + 1.5 * worths[i] + worths[i + 1];
  const last = { landing: NaN, offset: 0 };
  return (seen, landing) => {
    // Keep the choice until the ball lands, or the paddle would dither.
    if (Math.abs(landing - last.landing) < 1e-6) return last.offset;
    flight.look(seen);
    for (let i = 0; i < OFFSETS_TRIED; i++) {
      const slant = clamp(offsetOf(i) * rules.edgeSlant, -rules.mostSlant, rules.mostSlant);
      worths[i] = flight.worth(landing, slant);
    }
    let best = 1;
    for (let i = 2; i < OFFSETS_TRIED - 1; i++) if (around(i) > around(best)) best = i;
    last.landing = landing;
    return last.offset = offsetOf(best);
  };
}

/** A ball's flight through a copy of the wall, from cell to cell. */
class Flight {
  /** The hits that each block takes, before a flight and during it. */
  readonly #wall: Float32Array;
  readonly #hitsLeft: Float32Array;
  #explosive: ArrayLike<number> = [];
  #top = 0;
  #streak = 0;
  #worth = 0;

  constructor(readonly rules: Rules) {
    this.#wall = new Float32Array(rules.blockRows * rules.blockColumns);
    this.#hitsLeft = this.#wall.slice();
  }

  /** Every flight from now on starts from this wall. */
  look({ blocks, tough, explosive, wallTop }: Observation): void {
    this.#wall.set(blocks);
    for (let i = 0; i < tough.length; i++) this.#wall[i] += tough[i];
    this.#explosive = explosive;
    this.#top = wallTop;
  }

  worth(x: number, slant: number): number {
    this.#hitsLeft.set(this.#wall);
    this.#streak = this.#worth = 0;
    this.#fly(x, slant, -Math.sqrt(1 - slant * slant) * ROWS_PER_COLUMN);
    return this.#worth;
  }

  #fly(x: number, vx: number, vy: number): void {
    const { rules } = this;
    const blockWidth = rules.width / rules.blockColumns;
    let y = paddleTop(rules);
    let column = columnAt(rules, x);
    let row = y - 1;
    for (let cells = 0; cells < MAX_CELLS_CROSSED; cells++) {
      if (vy > 0 && row >= this.#top + rules.blockRows) return;
      const toSide = Math.abs(((vx > 0 ? column + 1 : column) * blockWidth - x) / vx);
      const toFace = ((vy > 0 ? row + 1 : row) - y) / vy;
      const ticks = toSide < toFace ? toSide : toFace;
      x += vx * ticks;
      y += vy * ticks;
      if (toSide < toFace) {
        const next = column + (vx > 0 ? 1 : -1);
        if (next < 0 || next >= rules.blockColumns || this.#hit(next, row, 1)) vx = -vx;
        else column = next;
      } else {
        const next = row + (vy > 0 ? 1 : -1);
        if (next < 0 || this.#hit(column, next, 1)) vy = -vy;
        else row = next;
      }
    }
  }

  /** Returns whether a block stood there. */
  #hit(column: number, row: number, force: number): boolean {
    const { rules } = this;
    const place = (row - this.#top) * rules.blockColumns + column;
    const isInWall = column >= 0 && column < rules.blockColumns && place >= 0 &&
      place < this.#hitsLeft.length;
    if (!isInWall || this.#hitsLeft[place] <= 0) return false;
    const room = crushRow(rules) - row;
    this.#worth += rules.sinkSeconds > 0 ? URGENCY / (room * room) : 1;
    if ((this.#hitsLeft[place] -= force) > 0) return true;
    this.#worth += ++this.#streak;
    if (!this.#explosive[place]) return true;
    for (let i = 0; i < 9; i++) {
      this.#hit(column + i % 3 - 1, row + Math.floor(i / 3) - 1, Infinity);
    }
    return true;
  }
}
