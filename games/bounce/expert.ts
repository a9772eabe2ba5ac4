import * as kit from "gambit-arcade/kit";
import { BALL_RADIUS } from "./ball.ts";
import { reflect } from "./forecast.ts";
import type { Observation } from "./observation.ts";
import { paddleTop, type Rules, WALL_TOP } from "./rules.ts";

/** How far from its middle the paddle dares to take the ball, as a share of its reach. */
const BOLDEST_OFFSET = 0.75;

/** Waits where the ball will land, a little to one side so as to send it at a block. */
export function expert({ rules, lag }: kit.BotSetup<Rules>): kit.Bot<Observation> {
  const step = kit.perTick(rules.paddleColumnsPerSecond);
  const sent = new kit.DelayLine(lag);
  const plan = { vx: 0, vy: 0, paddleX: 0, stepsOnTheWay: 0 };
  return {
    reset(): void {
      sent.clear();
      Object.assign(plan, { vx: 0, vy: 0, paddleX: 0, stepsOnTheWay: 0 });
    },
    act(seen): number {
      // Nothing new can be learned until the ball turns.
      if (seen.ballVx !== plan.vx || seen.ballVy !== plan.vy) {
        plan.vx = seen.ballVx;
        plan.vy = seen.ballVy;
        plan.paddleX = choosePlace(seen, rules);
      }
      const gap = seen.held ? 0 : plan.paddleX - seen.paddleX - plan.stepsOnTheWay * step;
      const dx = gap > step ? 1 : gap < -step ? -1 : 0;
      const action = kit.PADDLE_STICK.encode(dx, 0, seen.held);
      if (lag > 0) plan.stepsOnTheWay += dx - kit.PADDLE_STICK.dx[sent.push(action)];
      return action;
    },
  };
}

function choosePlace(seen: Observation, rules: Rules): number {
  if (seen.held) return seen.paddleX;
  const floor = paddleTop(rules);
  // A rising ball may come back to either side, so wait below where it will meet the wall.
  const rows = seen.ballVy > 0 ? floor - seen.ballY : Math.max(0, seen.ballY - WALL_TOP);
  const landing = reflect(seen.ballX + seen.ballVx * rows / Math.abs(seen.ballVy), rules.width);
  const offset = seen.ballVy > 0 ? aim(seen, rules, landing) : 0;
  return landing - offset * (rules.paddleWidth / 2 + BALL_RADIUS);
}

/** Where on the paddle to take the ball, from -1 to 1, to send it at the nearest block. */
function aim({ blocks }: Observation, rules: Rules, landing: number): number {
  const { blockColumns } = rules;
  const blockWidth = rules.width / blockColumns;
  let best = Infinity;
  for (let row = 0, i = 0; row < rules.blockRows; row++) {
    const up = (paddleTop(rules) - WALL_TOP - 1 - row) / kit.ROWS_PER_COLUMN;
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
