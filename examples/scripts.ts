// A few lines for each stage of the benchmark: arcade sim suite-v2 --bot examples/scripts.ts
import type { ObservationFor } from "gambit-arcade";

/** Where to go from here, in columns and rows, and whether to press the button. */
export type Wish = readonly [dx: number, dy: number, press?: boolean];

type Point = { x: number; y: number };
type Things = { count: number; x: ArrayLike<number>; y: ArrayLike<number> };

const TILE = { width: 6, height: 2, across: 10 };
const BOUNCE_MIDDLE = 32.5;
const BOSS_MIDDLE = { x: 36.5, y: 9.5 };

let stage: keyof typeof SCRIPTS;
let path: number[] = [];

const SCRIPTS = {
  /** Meets the ball off the paddle's middle, so that it flies at a slant. */
  bounce: ({ ballX, ballVx, paddleX }: ObservationFor<"bounce">): Wish => [
    ballX + 4 * ballVx + (ballX < BOUNCE_MIDDLE ? 2 : -2) - paddleX,
    0,
    true,
  ],

  /** Remembers the flash, and walks straight to each step in turn. */
  tiles({ phase, numbers, safe, walked, x, y }: ObservationFor<"tiles">): Wish {
    if (phase === "flash") path = Array.from(numbers, (step, tile) => step * safe[tile]);
    const tile = path.indexOf(walked + 1);
    if (phase !== "move" || tile < 0) return [0, 0];
    const [column, row] = [tile % TILE.across, Math.floor(tile / TILE.across)];
    return [(column + 0.5) * TILE.width - x, (row + 0.5) * TILE.height - y];
  },

  /** Walks to the nearest coin, and raises the shield whenever it can. */
  coins(seen: ObservationFor<"coins">): Wish {
    const [dx, dy] = wayToNearest(seen, seen.coins) ?? [0, 0];
    return [dx, dy, true];
  },

  /** Backs away from what is near, and otherwise keeps to the middle. */
  boss(seen: ObservationFor<"boss">): Wish {
    const [dx, dy] = wayToNearest(seen, seen.bullets, seen.pieces, seen.lasers) ?? [99, 0];
    return length([dx, dy]) < 6 ? [-dx, -dy] : [BOSS_MIDDLE.x - seen.x, BOSS_MIDDLE.y - seen.y];
  },

  /** Lines up with the nearest target, and fires once it has. */
  showdown(seen: ObservationFor<"showdown">): Wish {
    const way = wayToNearest(seen, seen.ships, seen.bombs, seen.flagships);
    return way ? [0, way[1], Math.abs(way[1]) < 1] : [0, 0];
  },
};

/** A row is as long as two columns. */
function length([dx, dy]: Wish): number {
  return Math.hypot(dx, 2 * dy);
}

function wayToNearest(from: Point, ...crowds: Things[]): Wish | undefined {
  const ways = crowds.flatMap(({ count, x, y }) =>
    Array.from({ length: count }, (_, i): Wish => [x[i] - from.x, y[i] - from.y])
  );
  return ways.sort((a, b) => length(a) - length(b))[0];
}

export function wishFor(seen: unknown): Wish {
  return SCRIPTS[stage](seen as never);
}

export function actionFor([dx, dy, press]: Wish): string {
  const down = dy > 0.5 ? "down" : dy < -0.5 ? "up" : "";
  const across = dx > 1 ? "right" : dx < -1 ? "left" : "";
  const arrow = [down, across].filter(Boolean).join("-");
  return [arrow, press && "action"].filter(Boolean).join("+") || "none";
}

export function reset(_seed: number, { game }: { game: typeof stage }): void {
  [stage, path] = [game, []];
}

export function act(seen: unknown): string {
  return actionFor(wishFor(seen));
}
