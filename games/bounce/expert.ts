import * as kit from "gambit-arcade/kit";
import { fallTicks, firingPlace, xAfter } from "./forecast.ts";
import type { Observation } from "./observation.ts";
import { BALL_RADIUS } from "./paddle.ts";
import { hasCapsules, paddleTop, type Rules } from "./rules.ts";

/** How far from its middle the paddle dares to take the ball, as a share of its reach. */
const BOLDEST_OFFSET = 0.75;
/** What it keeps in hand when it leaves a ball for an errand. */
const SPARE_TICKS = 4;

type Setup = kit.BotSetup<Rules>;

/** Where the paddle should be, and in how many ticks at the soonest. */
interface Meeting {
  readonly x: number;
  readonly ticks: number;
}

/** Waits where a ball will land, a little to one side so as to send it at a block. */
export function expert(setup: Setup): kit.Bot<Observation> {
  const { rules, lag } = setup;
  const step = kit.perTick(rules.paddleColumnsPerSecond);
  const sent = new kit.DelayLine(lag);
  const hasErrands = hasCapsules(rules) || rules.lastBlocks > 0;
  const plan = { vx: NaN, vy: NaN, held: false, paddleX: 0, stepsOnTheWay: 0 };

  function replan(seen: Observation): void {
    plan.vx = seen.ballVx;
    plan.vy = seen.ballVy;
    plan.held = seen.held;
    if (plan.held) return;
    const from = seen.paddleX + plan.stepsOnTheWay * step;
    const ball = nextMeeting(seen, setup, from);
    plan.paddleX = hasErrands ? runErrand(seen, setup, from, ball) : ball.x;
  }

  return {
    reset(): void {
      sent.clear();
      Object.assign(plan, { vx: NaN, stepsOnTheWay: 0 });
    },
    act(seen): number {
      // With one ball and no errands, nothing new can be learned until the ball turns.
      if (hasErrands || seen.ballVx !== plan.vx || seen.ballVy !== plan.vy) replan(seen);
      const gap = plan.held ? 0 : plan.paddleX - seen.paddleX - plan.stepsOnTheWay * step;
      const dx = gap > step ? 1 : gap < -step ? -1 : 0;
      const action = kit.PADDLE_STICK.encode(dx, 0, plan.held);
      if (lag > 0) plan.stepsOnTheWay += dx - kit.PADDLE_STICK.dx[sent.push(action)];
      return action;
    },
  };
}

function runTicks(rules: Rules, columns: number): number {
  return Math.max(0, columns) / kit.perTick(rules.paddleColumnsPerSecond);
}

/** The soonest meeting with a ball that the paddle can still reach, if it can reach any. */
function nextMeeting(seen: Observation, { rules, lag }: Setup, from: number): Meeting {
  const reach = seen.paddleWidth / 2 + BALL_RADIUS;
  let best = { x: from, ticks: 0 };
  let soonest = Infinity;
  for (let ball = 0; ball < seen.balls.count; ball++) {
    const { x, ticks } = seen.balls.vy[ball] > 0
      ? {
        x: xAfter(seen, rules, ball, fallTicks(seen, rules, ball)),
        ticks: fallTicks(seen, rules, ball),
      }
      : meetRising(seen, rules, ball);
    const isLost = lag + runTicks(rules, Math.abs(x - from) - reach) > ticks + 2;
    const rank = ticks + (isLost ? 1e6 : 0);
    if (rank >= soonest) continue;
    soonest = rank;
    best = { x: seen.balls.vy[ball] > 0 ? x - aim(seen, rules, x) * reach : x, ticks };
  }
  return best;
}

/** A rising ball may come back to either side, so wait below where it will meet the wall. */
function meetRising(seen: Observation, rules: Rules, ball: number): Meeting {
  const y = seen.balls.y[ball];
  const speed = -seen.balls.vy[ball];
  const turn = Math.min(y, seen.wallTop + rules.blockRows);
  const x = xAfter(seen, rules, ball, Math.max(0, y - seen.wallTop) / speed);
  return { x, ticks: (y + paddleTop(rules) - 2 * turn) / speed };
}

/** A capsule or a place to fire from, if there is time for it before the ball. */
function runErrand(seen: Observation, { rules, lag }: Setup, from: number, ball: Meeting): number {
  const { count, x, y } = seen.capsules;
  const half = seen.paddleWidth / 2;
  const fall = kit.perTick(rules.capsuleColumnsPerSecond) * kit.ROWS_PER_COLUMN;
  const leavesTime = (place: number, ticks: number): boolean =>
    ticks + runTicks(rules, Math.abs(place - ball.x)) + SPARE_TICKS < ball.ticks;
  for (let i = 0; i < count; i++) {
    const ticks = (paddleTop(rules) - 0.5 - y[i]) / fall;
    const place = kit.clamp(ball.x, x[i] - half, x[i] + half);
    const arrival = lag + runTicks(rules, Math.abs(place - from));
    if (arrival < ticks + 1 / fall && leavesTime(place, Math.max(ticks, arrival))) return place;
  }
  if (!seen.armed) return ball.x;
  const place = firingPlace(seen, rules, ball.x);
  return leavesTime(place, lag + runTicks(rules, Math.abs(place - from))) ? place : ball.x;
}

/** Where on the paddle to take the ball, from -1 to 1, to send it at the nearest block. */
function aim({ blocks, wallTop }: Observation, rules: Rules, landing: number): number {
  const { blockColumns } = rules;
  const blockWidth = rules.width / blockColumns;
  let best = Infinity;
  for (let row = 0, i = 0; row < rules.blockRows; row++) {
    const up = (paddleTop(rules) - wallTop - 1 - row) / kit.ROWS_PER_COLUMN;
    for (let column = 0; column < blockColumns; column++, i++) {
      if (!blocks[i]) continue;
      const slope = ((column + 0.5) * blockWidth - landing) / up;
      if (Math.abs(slope) < Math.abs(best)) best = slope;
    }
  }
  if (best === Infinity) return 0;
  const slant = best / Math.sqrt(1 + best * best);
  return kit.clamp(slant / rules.edgeSlant, -BOLDEST_OFFSET, BOLDEST_OFFSET);
}
