import {
  type Bot,
  type BotSetup,
  Reckoner,
  screenDistance,
  WALKING_STICK,
} from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { arenaOf, ever, type Rules, tileAt, tileX, tileY } from "./rules.ts";
import { Wayfinder } from "./wayfinder.ts";

export function expert(setup: BotSetup<Rules>): Bot<Observation> {
  const { inOrder, liveTiles, decoys, sparksPerSecond } = setup.rules;
  return inOrder || [liveTiles, decoys, sparksPerSecond].some(ever)
    ? pathExpert(setup)
    : nearestTileExpert(setup);
}

/** Remembers the nearest tile of the flash, and walks to its middle one axis at a time. */
function nearestTileExpert({ rules, lag }: BotSetup<Rules>): Bot<Observation> {
  const reckoner = new Reckoner(WALKING_STICK, arenaOf(rules), rules.heartColumnsPerSecond, lag);
  let wasFlash = false;
  /** The middle of that tile. */
  const goal = { isKnown: false, x: 0.5, y: 0.5 };

  function memorise(seen: Observation): void {
    const tile = nearestSafeTile(seen, rules);
    goal.isKnown = tile >= 0;
    goal.x = tileX(rules, tile);
    goal.y = tileY(rules, tile);
  }

  function way(seen: Observation): number {
    reckoner.look(seen);
    const across = goal.x - reckoner.x;
    const down = goal.y - reckoner.y;
    if (Math.abs(across) > 1) return WALKING_STICK.encode(Math.sign(across), 0, false);
    return WALKING_STICK.encode(0, Math.abs(down) > 0.5 ? Math.sign(down) : 0, false);
  }

  return {
    reset(): void {
      reckoner.reset();
      wasFlash = goal.isKnown = false;
    },
    act(seen): number {
      const { phase } = seen;
      // Nothing moves during a flash, so one look is enough.
      if (phase === "flash" && !wasFlash) memorise(seen);
      wasFlash = phase === "flash";
      return reckoner.send(phase === "move" && goal.isKnown ? way(seen) : 0);
    },
  };
}

/** Remembers the whole flash, and takes the shortest way from each step to the next. */
function pathExpert({ rules, lag }: BotSetup<Rules>): Bot<Observation> {
  const reckoner = new Reckoner(WALKING_STICK, arenaOf(rules), rules.heartColumnsPerSecond, lag);
  const wayfinder = new Wayfinder(rules, {
    lag,
    margin: 1,
    attention: Infinity,
    cutsCorners: true,
  });
  const path: number[] = [];
  let goal = -1;
  /** With lag, it heads for the next step before the last one is seen to light. */
  let step = 0;
  let unconfirmedTicks = 0;

  function memorise(seen: Observation): void {
    const { safe, numbers, live, decoys } = seen;
    wayfinder.map.fill(0).set(live);
    for (let tile = 0; tile < decoys.length; tile++) wayfinder.map[tile] |= decoys[tile];
    path.length = seen.steps;
    for (let tile = 0; tile < numbers.length; tile++) {
      if (safe[tile]) path[numbers[tile] - 1] = tile;
    }
    if (!rules.inOrder) path[0] = nearestSafeTile(seen, rules);
    goal = -1;
    unconfirmedTicks = 0;
  }

  function way(seen: Observation): number {
    if (seen.phase !== "move" || seen.walked >= path.length) return 0;
    reckoner.look(seen);
    if (--unconfirmedTicks < 0) step = seen.walked;
    if (step + 1 < path.length && tileAt(rules, reckoner.x, reckoner.y) === path[step]) {
      step++;
      unconfirmedTicks = lag;
    }
    if (goal !== path[step]) wayfinder.aim(goal = path[step]);
    return wayfinder.steer(reckoner, seen.sparks);
  }

  return {
    reset(): void {
      reckoner.reset();
      path.length = 0;
    },
    act(seen): number {
      if (seen.phase === "flash") memorise(seen);
      return reckoner.send(way(seen));
    },
  };
}

function nearestSafeTile({ safe, x, y }: Observation, rules: Rules): number {
  let nearest = -1;
  let least = Infinity;
  for (let tile = safe.indexOf(1); tile >= 0; tile = safe.indexOf(1, tile + 1)) {
    const distance = screenDistance(tileX(rules, tile) - x, tileY(rules, tile) - y);
    if (distance < least) [nearest, least] = [tile, distance];
  }
  return nearest;
}
