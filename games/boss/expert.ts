import * as kit from "gambit-arcade/kit";
import { quadrantCells } from "./attacks.ts";
import { KING, PAWN } from "./chessmen.ts";
import { markThreats } from "./forecast.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";
import { BulletRouter } from "./bullet_router.ts";

/** The expert waits this far from the king, where his bullets are thick but can still be dodged. */
const GRAZING_COLUMNS = 7;
const EXPERT_GRAIN_TICKS = 6;
/** The room that the ordinary player gives a bullet, and for how long they follow it. */
const CASUAL_BULLET = { columns: 0.9, ticks: 40 };

/** Maps when each cell will burn, and routes around that with the four arrows alone. */
export function expert(setup: kit.BotSetup<Rules>): kit.Bot<Observation> {
  let bulletRouter: BulletRouter;
  return kit.autopilot<Rules, Observation>(
    kit.WALKING_STICK,
    kit.ARROW_WAYS,
    (seen, navigation) => {
      markThreats(seen, navigation, EXPERT_GRAIN_TICKS);
      const [x, y] = urgentGoal(seen, navigation.rules) ?? besideKing(seen, navigation);
      if (seen.bullets.count === 0) return navigation.router.towards(x, y);
      return (bulletRouter ??= new BulletRouter(navigation)).towards({ x, y }, seen.bullets);
    },
  )(setup);
}

/** Goes for the pawns, as the briefing says, and otherwise keeps away. It grazes only by chance. */
export const casual = kit.casualPilot<Rules, Observation>(kit.WALKING_STICK, (seen, navigation) => {
  const { columns, ticks } = CASUAL_BULLET;
  markThreats(seen, navigation);
  navigation.dangers.markPaths(seen.bullets, columns, columns * kit.ROWS_PER_COLUMN, ticks);
  const [x, y] = urgentGoal(seen, navigation.rules) ?? outOfTheWay(seen, navigation);
  return navigation.router.towards(x, y);
});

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
      kit.screenDistance(x - snake.markX[0], y - snake.markY[0]);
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
