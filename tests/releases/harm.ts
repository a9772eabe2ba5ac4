// Tells what did the harm from observations alone, so that it holds for any engine.
import { isNear, members } from "../support/situations.ts";

const moved = ({ x, y, vx, vy }, ticks = 1) => ({ x: x + vx * ticks, y: y + vy * ticks });

/** Whether the burning part of a laser is on the heart, or all but. */
function burns(laser, heart, { trailSeconds }) {
  const tail = Math.min(laser.age, Math.round(trailSeconds * 60));
  for (let ago = Math.max(0, laser.age - laser.flightTicks); ago <= tail; ago += 0.05) {
    if (isNear(moved(laser, -ago), heart, 0.65, 0.6)) return true;
  }
  return false;
}

/** For each game, all that could have done harm on the tick from one observation to the next. */
const SUSPECTS = {
  bounce: (before, after) => ({ "missed ball": after.lives < before.lives }),
  tiles: (before, after) => ({ "missed tile": after.health < before.health }),
  coins: (before, after) => ({ trap: after.ticksLeft < before.ticksLeft - 1 }),
  boss(before, after, rules) {
    if (after.health >= before.health) return {};
    // Round 6 has no lasers but the knight's, and round 7 has both kinds.
    const beam = after.safeQuadrant > 0
      ? "barrage"
      : { 6: "knight's beam", 7: "laser or knight's beam" }[after.round] ?? "laser";
    return {
      [beam]: members(after.lasers).some((laser) => burns(laser, after, rules)),
      "snake's head": members(after.snake).some((head) => isNear(head, after, 0.5, 0.5)),
      "snake's tail": members(after.tail).some((cell) => isNear(cell, after, 0.5, 0.5)),
    };
  },
  showdown(before, after) {
    if (after.health >= before.health) return {};
    const ships = members(before.ships).map((ship) => moved(ship));
    return {
      ramming: ships.some((ship) => isNear(ship, after, 2.5, 1.5)),
      "ship at the edge": ships.some((ship) => ship.x <= 2),
      projectile: members(before.projectiles).some((shot) => isNear(moved(shot), after, 0.75, 0.8)),
      bomb: members(before.bombs).some((bomb) => bomb.ticksLeft === 1),
    };
  },
  asteroids: (_before, _after, _rules, outcome) => ({ asteroid: outcome === "lost" }),
  oregon: (before, after) => ({
    "bad day": after.health < before.health && after.badDaysThisMonth > before.badDaysThisMonth,
    mishap: after.eventsThisMonth > before.eventsThisMonth,
    [after.ending]: after.ending !== "none",
  }),
};

/** The harm of one tick or turn. In a stage, a hit that has two possible causes is left out. */
export function harmDone(game, before, after, rules, outcome) {
  if (game === "gambit") {
    const { stage } = after;
    if (stage !== before.stage) return [];
    if (after.attempt > before.attempt) return [`retake of ${stage}`];
    return harmDone(stage, before.observation, after.observation, rules[stage], outcome);
  }
  if (after.round !== before.round) return [];
  const suspects = SUSPECTS[game](before, after, rules, outcome);
  const causes = Object.keys(suspects).filter((cause) => suspects[cause]);
  return causes.length === 1 || game === "oregon" ? causes : [];
}
