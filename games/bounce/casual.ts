import * as kit from "gambit-arcade/kit";
import { fallTicks, firingPlace, xAfter } from "./forecast.ts";
import type { Observation } from "./observation.ts";
import { paddleTop, type Rules } from "./rules.ts";

const { attentionColumns, decisionTicks, lagTicks, landingError, positionError } = kit.CASUAL;

/** Runs to where it thinks that a falling ball will land. It never aims one. */
export function casual({ rules }: kit.BotSetup<Rules>): kit.Bot<Observation> {
  const step = kit.perTick(rules.paddleColumnsPerSecond);
  return kit.casualBot((senses) => {
    const sent = new kit.DelayLine(lagTicks);
    let stepsOnTheWay = 0;
    // One fall is misjudged one way: a fresh error at each look would average out.
    const guess = { vy: 0, error: 0 };

    function choosePlace(seen: Observation): number {
      const ball = watchedBall(seen);
      const vy = seen.balls.vy[ball];
      if (vy !== guess.vy) guess.error = senses.error(landingError);
      guess.vy = vy;
      return vy > 0
        ? xAfter(seen.balls, rules, ball, fallTicks(seen.balls, rules, ball)) + guess.error
        : idleTarget(seen, rules, seen.balls.x[ball]) + senses.error(positionError);
    }

    return {
      reset(): void {
        sent.clear();
        stepsOnTheWay = guess.vy = guess.error = 0;
      },
      decide(seen): number {
        const gap = choosePlace(seen) - seen.paddleX - stepsOnTheWay * step;
        const dx = Math.abs(gap) > step * decisionTicks / 2 ? Math.sign(gap) : 0;
        return kit.PADDLE_STICK.encode(seen.held ? 0 : dx, 0, seen.held);
      },
      sent(action): void {
        stepsOnTheWay += kit.PADDLE_STICK.dx[action] - kit.PADDLE_STICK.dx[sent.push(action)];
      },
    };
  });
}

/** The lowest of the falling balls, or of all if none falls. */
function watchedBall({ balls: { count, y, vy } }: Observation): number {
  let best = 0;
  for (let i = 1; i < count; i++) {
    if (vy[i] > 0 === vy[best] > 0 ? y[i] > y[best] : vy[i] > 0) best = i;
  }
  return best;
}

/** While no ball falls: a capsule nearby, or a block to shoot nearby, or else it follows the ball. */
function idleTarget(seen: Observation, rules: Rules, ballX: number): number {
  const { count, x, y } = seen.capsules;
  for (let i = 0; i < count; i++) {
    const distance = kit.screenDistance(x[i] - seen.paddleX, y[i] - paddleTop(rules));
    if (distance < attentionColumns) return x[i];
  }
  const place = seen.armed ? firingPlace(seen, rules, ballX) : ballX;
  return Math.abs(place - ballX) < attentionColumns ? place : ballX;
}
