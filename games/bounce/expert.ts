import * as kit from "gambit-arcade/kit";
import { type Aim, aimAtNearest, aimForLongFlight } from "./aim.ts";
import { fallTicks, firingPlace, xAfter } from "./forecast.ts";
import type { Observation } from "./observation.ts";
import { BALL_RADIUS } from "./paddle.ts";
import { hasGuns, paddleTop, type Rules } from "./rules.ts";

/** The ticks that it keeps spare when it leaves a ball to fetch a capsule or to fire. */
const SPARE_TICKS = 4;
/** The paddle still catches a ball this long after it has reached the paddle's top. */
const GRACE_TICKS = 2;

type Setup = kit.BotSetup<Rules>;

/** Where the paddle should be, and in how many ticks at the soonest. */
interface Meeting {
  readonly x: number;
  readonly ticks: number;
}

/** Waits where a ball will land, a little to one side so as to aim it. */
export function expert(setup: Setup): kit.Bot<Observation> {
  const { rules, lag } = setup;
  const step = kit.perTick(rules.paddleColumnsPerSecond);
  const sent = new kit.DelayLine(lag);
  const aim = rules.shapedWalls ? aimForLongFlight(rules) : aimAtNearest(rules);
  // A planned flight needs the paddle placed as finely as it can be.
  const slack = rules.shapedWalls ? 0.51 * step : step;
  const hasErrands = hasGuns(rules);
  const [left, right, serve] = [-1, 1, 0].map((dx) => kit.PADDLE_STICK.encode(dx, 0, dx === 0));
  const plan = { vx: NaN, vy: NaN, x: 0, onTheWay: 0 };
  let steps = 0;

  function replan(seen: Observation): void {
    plan.vx = seen.ballVx;
    plan.vy = seen.ballVy;
    if (seen.held) return;
    const from = seen.paddleX + plan.onTheWay;
    const ball = nextMeeting(seen, setup, from, aim);
    plan.x = hasErrands ? runErrand(seen, setup, from, ball) : ball.x;
  }

  function act(seen: Observation): number {
    // With one ball and no errands, nothing new can be learned until the ball turns.
    if (hasErrands || seen.ballVx !== plan.vx || seen.ballVy !== plan.vy) replan(seen);
    if (plan.vy === 0) return serve;
    const gap = plan.x - seen.paddleX - plan.onTheWay;
    return gap > slack ? right : gap < -slack ? left : 0;
  }

  function actLate(seen: Observation): number {
    const action = act(seen);
    steps += kit.PADDLE_STICK.dx[action] - kit.PADDLE_STICK.dx[sent.push(action)];
    plan.onTheWay = steps * step;
    return action;
  }

  return {
    reset(): void {
      sent.clear();
      plan.vx = NaN;
      plan.onTheWay = steps = 0;
    },
    act: lag > 0 ? actLate : act,
  };
}

function runTicks(rules: Rules, columns: number): number {
  return Math.max(0, columns) / kit.perTick(rules.paddleColumnsPerSecond);
}

/** The soonest meeting with a ball that the paddle can still reach, if it can reach any. */
function nextMeeting(seen: Observation, { rules, lag }: Setup, from: number, aim: Aim): Meeting {
  const { balls, wallTop, paddleWidth } = seen;
  const reach = paddleWidth / 2 + BALL_RADIUS;
  const best = { x: from, ticks: Infinity, isLost: true, falls: false };
  for (let ball = 0; ball < balls.count; ball++) {
    const y = balls.y[ball];
    const vy = balls.vy[ball];
    const turn = Math.min(y, wallTop + rules.blockRows);
    const ticks = vy > 0 ? fallTicks(balls, rules, ball) : (2 * turn - y - paddleTop(rules)) / vy;
    // A rising ball may come back to either side, so wait below where it will meet the wall.
    const x = xAfter(balls, rules, ball, vy > 0 ? ticks : Math.max(0, y - wallTop) / -vy);
    const isLost = lag + runTicks(rules, Math.abs(x - from) - reach) > ticks + GRACE_TICKS;
    if (isLost === best.isLost ? ticks >= best.ticks : isLost) continue;
    best.x = x;
    best.ticks = ticks;
    best.isLost = isLost;
    best.falls = vy > 0;
  }
  if (best.falls) best.x -= aim(seen, best.x) * reach;
  return best;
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
