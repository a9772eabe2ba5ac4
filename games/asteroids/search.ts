// The ship is hit at a known turn for each row that is left, so each row has a deadline. Three facts
// keep the search small:
// - A game ends at the deadline of the lowest row that is left.
// - Firing sooner never helps. So the search runs backwards from that end, undoes each shot as soon
//   as the deadlines allow, and has only the ship's moves to choose.
// - Spare shots, which no deadline needs, are best fired last, in the columns where the game ends.
import type { Forecast } from "./forecast.ts";
import { FIRE, LEFT, RIGHT, type Rules } from "./rules.ts";
import { bestSweep } from "./sweeps.ts";

/** On these boards the search always finishes, so the plan is the best that there is. */
export function isProvedBest({ x, y, g, descentTurns }: Rules): boolean {
  return x <= 8 && y <= 10 && g <= 10 && descentTurns <= 5;
}

/** On others, it gets this many positions in which to improve on a sweep. */
const MAX_POSITIONS = 150_000;
const MAX_ASTEROIDS_SEARCHED = 400;

const sum = (heights: readonly number[]): number => heights.reduce((a, b) => a + b, 0);

/** The actions that score best from here. */
export function plan(board: Forecast): number[] {
  let best = bestSweep(board);
  const total = sum(board.heights);
  if (total > MAX_ASTEROIDS_SEARCHED) return best.actions;
  const search = new BackwardSearch(board);
  for (let rows = Math.max(...board.heights); rows >= 0; rows--) {
    const left = board.heights.map((height) => Math.min(height, rows));
    while (best.kills < total) {
      const kills = Math.max(best.kills + 1, total - sum(left));
      const actions = search.reach(left, kills - total + sum(left));
      if (!actions) break;
      best = { kills, actions };
    }
  }
  return best.actions;
}

/** Plays backwards from an ending to the present board. */
class BackwardSearch {
  readonly #board: Forecast;
  /** For each position tried: the most turns that proved too few to reach it. */
  readonly #failed = new Map<string, number>();
  #heights: number[] = [];
  /** By column: the asteroids that are left for spare shots. */
  #untaken: number[] = [];
  #positionsLeft = MAX_POSITIONS;

  constructor(board: Forecast) {
    this.#board = board;
  }

  /** Actions that leave these heights, less `spare` more asteroids, before the ship is hit. */
  reach(left: readonly number[], spare: number): number[] | undefined {
    const { slack, descentTurns } = this.#board;
    const turns = slack - Math.max(1, ...left) * descentTurns;
    this.#failed.clear();
    for (let ship = 0; ship < left.length; ship++) {
      [this.#heights, this.#untaken] = [[...left], [...left]];
      const actions = this.#from(ship, turns, spare);
      if (actions) return actions;
    }
    return undefined;
  }

  /** The actions that lead to the ship's being here with these heights, within `turns`. */
  #from(ship: number, turns: number, spare: number): number[] | undefined {
    const { heights: start, ship: home, slack, descentTurns } = this.#board;
    const heights = this.#heights;
    const before = heights[ship];
    const taken = Math.min(spare, this.#untaken[ship]);
    this.#untaken[ship] -= taken;
    spare -= taken;
    let height = before - taken;
    let shots = 0;
    for (; height < start[ship] && (height + 1) * descentTurns <= slack - turns; turns--, shots++) {
      height++;
    }
    heights[ship] = height;
    const owed = sum(start) - sum(heights) + spare;
    const actions = owed + this.#leastMoves(ship) > turns
      ? undefined
      : owed === 0
      ? Array(Math.abs(ship - home)).fill(ship < home ? LEFT : RIGHT)
      : this.#stepBack(ship, turns, spare);
    heights[ship] = before;
    this.#untaken[ship] += taken;
    return actions?.concat(Array(shots).fill(FIRE));
  }

  /** Tries each column that the ship can have come from. Staying put leaves a turn unused. */
  #stepBack(ship: number, turns: number, spare: number): number[] | undefined {
    const key = String.fromCharCode(
      ship,
      spare,
      ...this.#heights,
      ...spare > 0 ? this.#untaken : [],
    );
    if ((this.#failed.get(key) ?? -1) >= turns || this.#positionsLeft-- <= 0) return undefined;
    for (const [column, moves] of [[ship - 1, [RIGHT]], [ship + 1, [LEFT]], [ship, []]] as const) {
      if (column < 0 || column >= this.#heights.length) continue;
      const actions = this.#from(column, turns - 1, spare);
      if (actions) return actions.concat(moves);
    }
    this.#failed.set(key, turns);
    return undefined;
  }

  /** The fewest moves that visit every column which still needs a shot, and end at `ship`. */
  #leastMoves(ship: number): number {
    const { heights: start, ship: home } = this.#board;
    let [left, right] = [Math.min(ship, home), Math.max(ship, home)];
    this.#heights.forEach((height, column) => {
      if (height < start[column]) [left, right] = [Math.min(left, column), Math.max(right, column)];
    });
    return 2 * (right - left) - Math.abs(ship - home);
  }
}
