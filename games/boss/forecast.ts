// What a bot expects of each threat, as marks on a DangerMap.
import * as kit from "gambit-arcade/kit";
import { BODY, PAWN } from "./chessmen.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";

const MARGIN_TICKS = 3;
/** The snake may go anywhere from its target, so the cells around it count as dangerous for this long. */
const SNAKE_DOUBT_TICKS = 24;
/** A piece fires from its square, so that counts as dangerous for this long after it arrives. */
const PIECE_STAY_TICKS = 90;

/** All but bullets. A straight beam is marked in stretches of `grainTicks`, or else cell by cell. */
export function markThreats(
  seen: Observation,
  navigation: kit.Navigation<Rules>,
  grainTicks = 0,
): void {
  const { rules, dangers } = navigation;
  markBeams(seen, rules, dangers, grainTicks);
  markSnake(seen, rules, dangers);
  if (seen.pieces.count > 0) markPieces(seen, dangers);
}

function markPieces({ pieces }: Observation, dangers: kit.DangerMap): void {
  const [reachX, reachY] = [BODY.width / 2 + 1, BODY.height / 2 + 0.75];
  for (let i = 0; i < pieces.count; i++) {
    if (pieces.type[i] === PAWN) continue;
    const [x, y, toX, toY] = [pieces.x[i], pieces.y[i], pieces.toX[i], pieces.toY[i]];
    const [wait, slide] = [pieces.waitTicks[i], pieces.slideTicks[i]];
    dangers.mark(x, y, reachX, reachY, 0, wait);
    for (let tick = 0; tick < slide; tick += MARGIN_TICKS) {
      const [atX, atY] = [x + (toX - x) * tick / slide, y + (toY - y) * tick / slide];
      const at = wait + tick;
      dangers.mark(atX, atY, reachX, reachY, at - 2 * MARGIN_TICKS, at + MARGIN_TICKS);
    }
    const arrival = wait + slide;
    dangers.mark(toX, toY, reachX, reachY, arrival - MARGIN_TICKS, arrival + PIECE_STAY_TICKS);
  }
}

function markBeams(
  { warnings, lasers }: Observation,
  rules: Rules,
  dangers: kit.DangerMap,
  grainTicks: number,
): void {
  const trail = kit.toTicks(rules.trailSeconds);

  /** The beam is at (x, y) `at` ticks after it is fired, which is in `delay` ticks. */
  function mark(
    beams: Observation["warnings" | "lasers"],
    i: number,
    at: number,
    delay: number,
  ): void {
    const vx = beams.vx[i];
    const vy = beams.vy[i];
    const reach = vx !== 0 && vy !== 0 ? 0.7 : 0;
    const ticksPerCell = 1 / Math.max(Math.abs(vx), Math.abs(vy));
    const grain = ticksPerCell *
      Math.floor((reach > 0 ? grainTicks / 3 : grainTicks) / ticksPerCell);
    const flight = beams.flightTicks[i];
    for (let tick = 0; tick < flight + ticksPerCell / 2; tick += grain + ticksPerCell) {
      const half = kit.clamp(flight - tick, 0, grain) / 2;
      const arrival = delay + tick;
      dangers.mark(
        beams.x[i] + vx * (tick + half - at),
        beams.y[i] + vy * (tick + half - at),
        reach + Math.abs(vx) * half,
        reach + Math.abs(vy) * half,
        arrival - MARGIN_TICKS,
        arrival + 2 * half + trail + MARGIN_TICKS,
      );
    }
  }

  for (let i = 0; i < warnings.count; i++) mark(warnings, i, 0, warnings.ticksLeft[i] - 1);
  for (let i = 0; i < lasers.count; i++) mark(lasers, i, lasers.age[i], -lasers.age[i]);
}

function markSnake({ snake, tail }: Observation, rules: Rules, dangers: kit.DangerMap): void {
  if (snake.count === 0) return;
  for (let i = 0; i < tail.count; i++) {
    dangers.mark(tail.x[i], tail.y[i], 0, 0, 0, tail.ticksLeft[i] + MARGIN_TICKS);
  }
  const ticksPerColumn = kit.TICKS_PER_SECOND / rules.snakeColumnsPerSecond;
  const stay = kit.toTicks(rules.snakeTailSeconds) + 3 * ticksPerColumn;
  let x = Math.floor(snake.x[0]) + 0.5;
  let y = Math.floor(snake.y[0]) + 0.5;
  let arrival = snake.ticksLeft[0] - 2 * ticksPerColumn;
  while (x !== snake.markX[0] || y !== snake.markY[0]) {
    dangers.mark(x, y, 1, 0.6, arrival, arrival + 5 * ticksPerColumn);
    dangers.mark(x, y, 0, 0, arrival, arrival + stay + 2 * ticksPerColumn);
    arrival += x === snake.markX[0] ? ticksPerColumn / kit.ROWS_PER_COLUMN : ticksPerColumn;
    if (x === snake.markX[0]) y += Math.sign(snake.markY[0] - y);
    else x += Math.sign(snake.markX[0] - x);
  }
  const doubt = SNAKE_DOUBT_TICKS / ticksPerColumn;
  dangers.mark(x, y, 1, 1, arrival, arrival + stay);
  dangers.mark(x, y, doubt, 1, arrival + SNAKE_DOUBT_TICKS / 2, arrival + stay);
}
