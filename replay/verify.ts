import { playTurn } from "../engine/game.ts";
import { type Replay, unpackActions } from "./replay.ts";

const VITALS = ["round", "score", "health", "x", "y"];

/** Plays a replay again, and describes the first place where it differs from its record. */
export function findMismatch(replay: Replay): string | undefined {
  const { game, rules, seed, checkpoints, result } = replay;
  const simulation = game.create(rules);
  const actions = unpackActions(replay);
  simulation.reset(seed);
  let next = 0;
  for (let tick = 0; tick <= actions.length; tick++) {
    if (checkpoints[next]?.[0] === tick) {
      const [, ...recorded] = checkpoints[next++];
      const { vitals } = simulation;
      const i = vitals.findIndex((value, i) => value !== recorded[i]);
      if (i >= 0) return `at tick ${tick} ${VITALS[i]} is ${vitals[i]}, recorded as ${recorded[i]}`;
    }
    if (tick === actions.length) break;
    if (simulation.outcome !== "playing") return `it ends at tick ${tick} of ${actions.length}`;
    playTurn(simulation, actions[tick]);
  }
  if (next < checkpoints.length) {
    return `its checkpoint for tick ${checkpoints[next][0]} is out of place`;
  }
  for (const field of ["outcome", "score"] as const) {
    if (simulation[field] !== result[field]) {
      return `the ${field} is ${simulation[field]}, recorded as ${result[field]}`;
    }
  }
  return undefined;
}
