import { clamp } from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { FIRE, LEFT, RIGHT } from "./rules.ts";

/** The expert's model of the board, on which it tries out moves. */
export class Forecast {
  constructor(
    readonly heights: number[],
    public ship: number,
    /** A column of height h hits the ship once this is down to h × `descentTurns`. */
    public slack: number,
    readonly descentTurns: number,
    public kills = 0,
  ) {}

  static of(seen: Observation, descentTurns: number): Forecast {
    const slack = (seen.x + seen.g - seen.descents) * descentTurns + seen.turnsToDescent;
    return new Forecast([...seen.heights.subarray(0, seen.y)], seen.ship, slack, descentTurns);
  }

  get key(): string {
    return `${this.ship} ${this.heights}`;
  }

  get over(): boolean {
    const tallest = Math.max(...this.heights);
    return tallest === 0 || this.slack <= tallest * this.descentTurns;
  }

  copy(): Forecast {
    return new Forecast([...this.heights], this.ship, this.slack, this.descentTurns, this.kills);
  }

  play(action: number): this {
    const { heights } = this;
    if (action === FIRE && heights[this.ship] > 0) {
      heights[this.ship]--;
      this.kills++;
    }
    const step = Number(action === RIGHT) - Number(action === LEFT);
    this.ship = clamp(this.ship + step, 0, heights.length - 1);
    this.slack--;
    return this;
  }
}
