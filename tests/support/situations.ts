import assert from "node:assert/strict";

/** Plays one tick of the action with this name, and returns the observation after it. */
export function play(env, name = "none") {
  env.step(env.actions.indexOf(name));
  return env.observe();
}

/**
 * Plays until `reached(after, before)` holds for a tick, and returns those two observations and the
 * tick's reward. `policy` names the action for an observation. Fails if the game ends first.
 */
export function playUntil(env, reached, policy = () => "none") {
  for (let before = env.observe();;) {
    assert.ok(!env.done, `the game ended before ${reached}`);
    const { score } = env;
    const after = play(env, policy(before));
    if (reached(after, before)) return { before, after, reward: env.score - score };
    before = after;
  }
}

/** The direction that takes the heart to a point, or "none" once it is there. */
export function towards(heart, { x, y }) {
  const down = Math.abs(y - heart.y) < 0.2 ? "" : y < heart.y ? "up" : "down";
  const across = Math.abs(x - heart.x) < 0.3 ? "" : x < heart.x ? "left" : "right";
  return [down, across].filter(Boolean).join("-") || "none";
}

export const isNear = (a, b, columns, rows) =>
  Math.abs(a.x - b.x) <= columns && Math.abs(a.y - b.y) <= rows;

/** A crowd as a list of objects. */
export function members({ count, ...fields }) {
  const names = Object.keys(fields);
  return Array.from(
    { length: count },
    (_, i) => Object.fromEntries(names.map((name) => [name, fields[name][i]])),
  );
}

/** The value of a rule that is the same in every round. */
export const each = (rounds, value) => Array(rounds).fill(value);
