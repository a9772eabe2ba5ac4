import * as kit from "gambit-arcade/kit";
import { reflect } from "./forecast.ts";
import type { Observation } from "./observation.ts";
import { paddleTop, type Rules } from "./rules.ts";

const { decisionTicks, lagTicks, landingError, positionError } = kit.CASUAL;

/** Follows a rising ball, and runs to where it thinks that a falling one will land. It never aims. */
export function casual({ rules }: kit.BotSetup<Rules>): kit.Bot<Observation> {
  const step = kit.perTick(rules.paddleColumnsPerSecond);
  return kit.casualBot((senses) => {
    const sent = new kit.DelayLine(lagTicks);
    let stepsOnTheWay = 0;
    // One fall is misjudged one way: a fresh error at each look would average out.
    const guess = { vy: 0, error: 0 };

    function choosePlace({ ballX, ballY, ballVx, ballVy }: Observation): number {
      if (ballVy !== guess.vy) guess.error = senses.error(landingError);
      guess.vy = ballVy;
      if (ballVy <= 0) return ballX + senses.error(positionError);
      const ticks = (paddleTop(rules) - ballY) / ballVy;
      return reflect(ballX + ballVx * ticks, rules.width) + guess.error;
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
