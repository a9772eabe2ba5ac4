import * as kit from "gambit-arcade/kit";
import * as foresight from "./foresight.ts";
import { bestGoal, clearWay } from "./goals.ts";
import { GRIP } from "./hunters.ts";
import type { Observation } from "./observation.ts";
import { barFor } from "./patrols.ts";
import { grownSpeed, TRAP_BOX } from "./traps.ts";

const { FORECAST_TICKS, REACH } = foresight;
type Navigation = foresight.Navigation;

/** A hunter's course depends on the heart's, so it is followed for less long than the others. */
const PURSUIT_TICKS = 24;
/** Columns by which a forecast may be wrong, and how many more for each tick of lag. */
const DOUBT = { columns: 0.4, perTick: 0.05 };

/** Steers round every trap, shields only at the last moment, and then goes smashing hunters. */
export const expert = kit.autopilot(kit.FULL_STICK, kit.ALL_WAYS, decide);

function decide(seen: Observation, navigation: Navigation): number {
  const { dangers, router, lag } = navigation;
  if (foresight.isExposed(seen, navigation)) {
    dangers.markPaths(seen.traps, REACH.x, REACH.y, FORECAST_TICKS);
    foresight.markPatrols(seen, navigation);
    markHunters(seen, navigation);
  }
  const { x, y } = bestGoal(seen, navigation);
  const way = clearWay(navigation, x, y) ?? router.towards(x, y);
  if (seen.invincibleTicks > lag + dangers.slotTicks) return way;
  const alarmed = foresight.isFenceNear(seen, navigation) ||
    isAboutToMeet(seen.traps, trapBox, navigation, way) ||
    isAboutToMeet(seen.hunters, trapBox, navigation, way) ||
    isAboutToMeet(seen.patrols, barFor, navigation, way);
  return kit.FULL_STICK.press(way, alarmed);
}

const trapBox = (): typeof TRAP_BOX => TRAP_BOX;

/** Follows each hunter as it turns towards the heart. */
function markHunters(seen: Observation, { rules, lag, reckoner, dangers }: Navigation): void {
  const { hunters } = seen;
  const { slotTicks } = dangers;
  const speed = grownSpeed(seen, rules, rules.hunterColumnsPerSecond);
  for (let i = 0; i < hunters.count; i++) {
    let [x, y, vx, vy] = [hunters.x[i], hunters.y[i], hunters.vx[i], hunters.vy[i]];
    for (let tick = 0; tick < lag + PURSUIT_TICKS; tick += slotTicks) {
      if (tick + slotTicks < hunters.ticksLeft[i]) continue;
      const wanted = kit.heading(reckoner.x - x, reckoner.y - y, speed);
      vx += slotTicks * GRIP * (wanted.x - vx);
      vy += slotTicks * GRIP * (wanted.y - vy);
      dangers.mark(x + vx * slotTicks / 2, y + vy * slotTicks / 2, REACH.x, REACH.y, tick, tick);
      x += vx * slotTicks;
      y += vy * slotTicks;
    }
  }
}

/** A DangerMap errs on the safe side, which would waste shields, so this looks at the traps. */
function isAboutToMeet(
  { count, x, y, vx, vy }: kit.MovingCrowd,
  boxFor: typeof barFor,
  { lag, reckoner, dangers }: Navigation,
  way: number,
): boolean {
  const doubt = DOUBT.columns + lag * DOUBT.perTick;
  const stepX = reckoner.stick.stepX[way] * reckoner.speed;
  const stepY = reckoner.stick.stepY[way] * reckoner.speed;
  for (let i = 0; i < count; i++) {
    const { halfWidth, halfHeight } = boxFor(vx[i]);
    for (let tick = 1; tick <= dangers.slotTicks + 1; tick += 2) {
      const columns = Math.abs(x[i] + vx[i] * (lag + tick) - reckoner.x - stepX * tick);
      const rows = Math.abs(y[i] + vy[i] * (lag + tick) - reckoner.y - stepY * tick);
      if (columns < halfWidth + 0.5 + doubt && rows < halfHeight + 0.5 + doubt / 2) return true;
    }
  }
  return false;
}
