import * as kit from "gambit-arcade/kit";
import { quadrantCells } from "./attacks.ts";
import { KING, PAWN } from "./chessmen.ts";
import { markThreats } from "./forecast.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";

/** Where a bot wants to be, once the safe quadrant and the pawns are seen to. */
type Post = (seen: Observation, navigation: kit.Navigation<Rules>) => readonly number[];

/** The expert waits this far from the king, where his bullets are thick but have gaps. */
const GRAZING_COLUMNS = 13;

/** Maps when each cell will burn, and routes around that with the four arrows alone. */
const dodge = (post: Post): kit.Decide<Rules, Observation> => (seen, navigation) => {
  markThreats(seen, navigation);
  const [x, y] = urgentGoal(seen, navigation.rules) ?? post(seen, navigation);
  return navigation.router.towards(x, y);
};

export const expert = kit.autopilot(kit.WALKING_STICK, kit.ARROW_WAYS, dodge(besideKing));
export const casual = kit.casualPilot(kit.WALKING_STICK, dodge(outOfTheWay));

function middleOf(rules: Rules, quadrant: number): number[] {
  const { left, right, top, bottom } = quadrantCells(rules, quadrant);
  return [(left + right) / 2, (top + bottom) / 2];
}

/** The safe quadrant, or else the pawn that is nearest to queening. */
function urgentGoal({ safeQuadrant, pieces }: Observation, rules: Rules): number[] | undefined {
  if (safeQuadrant > 0) return middleOf(rules, safeQuadrant);
  let goal;
  for (let i = 0; i < pieces.count; i++) {
    if (pieces.type[i] !== PAWN || (goal && goal[1] >= pieces.y[i])) continue;
    goal = [pieces.x[i], pieces.y[i]];
  }
  return goal;
}

function findKing({ pieces }: Observation): kit.Point | undefined {
  for (let i = 0; i < pieces.count; i++) {
    if (pieces.type[i] === KING) return { x: pieces.toX[i], y: pieces.toY[i] };
  }
  return undefined;
}

/** The quadrant furthest from the snake's mark, or a side of the board away from the king. */
function outOfTheWay(seen: Observation, { rules, reckoner }: kit.Navigation<Rules>): number[] {
  const { snake } = seen;
  if (snake.count > 0) {
    const room = ([x, y]: number[]): number =>
      kit.lookLength(x - snake.markX[0], y - snake.markY[0]);
    return [1, 2, 3, 4].map((quadrant) => middleOf(rules, quadrant))
      .reduce((best, goal) => room(goal) > room(best) ? goal : best);
  }
  const king = findKing(seen);
  if (!king) return [rules.width / 2, rules.height / 2];
  return [rules.width * (reckoner.x < king.x ? 0.1 : 0.9), reckoner.y];
}

function besideKing(seen: Observation, navigation: kit.Navigation<Rules>): number[] {
  const king = findKing(seen);
  if (!king || seen.snake.count > 0) return outOfTheWay(seen, navigation);
  const { x, y } = navigation.reckoner;
  const away = kit.heading(x - king.x, y - king.y, GRAZING_COLUMNS);
  return [king.x + away.x, king.y + away.y];
}
