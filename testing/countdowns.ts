// A Timer and a moment of grace run only if the schedule makes their calls, which is easily forgotten.
import { SceneSimulation } from "../engine/simulation.ts";
import { type Sample, SEED } from "./sample.ts";

const COUNTDOWNS = [
  { component: "Timer", query: "timers", call: "countDown" },
  { component: "Invincible", query: "invincibles", call: "fadeInvincibility" },
] as const;

/** Names a countdown that is seen to stand still, and never to move by one tick. */
export function testCountdowns({ setup: { game, rules }, actions }: Sample): void {
  const simulation = game.create(rules);
  // A campaign has no world of its own.
  if (!(simulation instanceof SceneSimulation)) return;
  for (const { component, query, call } of COUNTDOWNS) {
    const { [component]: { ticksLeft }, [query]: holders } = simulation.world;
    let [stood, ran] = [false, false];
    simulation.reset(SEED);
    for (let tick = 0; tick < actions.length && !ran;) {
      const before = holders.entities.map((entity) => [entity, ticksLeft[entity]]);
      if (!simulation.advance(actions[tick])) tick++;
      for (const [entity, was] of before) {
        stood ||= was > 0 && ticksLeft[entity] === was;
        ran ||= Math.abs(ticksLeft[entity] - was) === 1;
      }
    }
    if (stood && !ran) {
      throw new Error(`${component}.ticksLeft never runs down: call ${call}(world) in advance`);
    }
  }
}
