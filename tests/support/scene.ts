import { Invincible } from "../../ecs/components.ts";
import { EventLog } from "../../ecs/events.ts";
import { GAME } from "../../ecs/world.ts";
import { createScene } from "../../engine/scene.ts";
import { setUp } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";

/** Returns a function that starts a game and lays its world open, to arrange and inspect. */
export async function stageOf(id) {
  const { kinds, queries } = await import(`../../games/${id}/scene.ts`);
  const { start, advance } = await import(`../../games/${id}/schedule.ts`);
  const game = findGame(id);
  return (rules = {}, seed = 1, preset = undefined) => {
    const events = new EventLog();
    const settled = setUp(game, preset, rules).rules;
    const scene = createScene(settled, kinds(settled), queries, { events });
    const { world, player } = scene;
    world.reset(seed);
    world.Progress.round[GAME] = settled.startRound ?? 1;
    start(scene);
    const step = (action = 0) =>
      advance(scene, typeof action === "string" ? game.actions.indexOf(action) : action);
    return {
      ...scene,
      events,
      step,
      run(ticks, action = 0) {
        for (let tick = 0; tick < ticks; tick++) step(action);
      },
      /** Steps until `done`, and returns how many ticks that took. */
      until(done, action = 0) {
        for (let ticks = 0; ticks < 100_000; ticks++, step(action)) if (done()) return ticks;
        throw new Error("it never happened");
      },
      put(entity, x, y) {
        world.Position.x[entity] = x;
        world.Position.y[entity] = y;
      },
      at: (entity = player) => [world.Position.x[entity], world.Position.y[entity]],
      shield(ticksLeft = 1e6) {
        if (ticksLeft > 0) world.add(player, Invincible, { ticksLeft });
        else world.remove(player, Invincible);
      },
      health: () => world.Health.points[player],
      score: () => world.Progress.score[GAME],
      round: () => world.Progress.round[GAME],
      outcome: () => ["playing", "won", "lost"][world.Progress.outcome[GAME]],
    };
  };
}

export const range = (count, from = 0) => Array.from({ length: count }, (_, i) => from + i);

/** The distinct values, in rising order. */
export const distinct = (values) => [...new Set(values)].sort((a, b) => a - b);

/** A distance as it looks on screen, where a row is two columns. */
export const apart = ([ax, ay], [bx, by]) => Math.hypot(ax - bx, 2 * (ay - by));
