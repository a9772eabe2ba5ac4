import { createBot } from "../../bots/built_in.ts";
import { builtInPlayer, newJob } from "../../bots/job.ts";
import { plainSpec } from "../../bots/spec.ts";
import { Random } from "../../ecs/random.ts";
import { Canvas } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { maxTicksOf, setUp } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { Match } from "../../replay/match.ts";

/** The results of a built-in bot on the seeds from 0. */
export function episodes(id, bot, count, { rules = {}, preset, handicap } = {}) {
  const setup = setUp(findGame(id), preset, rules);
  const spec = { ...plainSpec("built-in", bot), ...handicap };
  const { start, playUntil, result } = builtInPlayer(setup.game, newJob(setup, spec));
  return Array.from({ length: count }, (_, seed) => {
    start(seed);
    playUntil();
    return result();
  });
}

export function winRate(results) {
  return results.filter(({ outcome }) => outcome === "won").length / results.length;
}

/** A match played by the expert, but for a share of random actions. */
export function playMatch(setup, seed, { ticks = Infinity, noise = 0, events, each } = {}) {
  const match = new Match(setup, seed, { events });
  // An expert may plan at length, which is wasted where every action is random.
  const expert = createBot(noise === 1 ? "idle" : "expert", setup);
  const random = new Random().seed(seed);
  expert.reset?.(seed);
  while (match.outcome === "playing" && match.ticks < Math.min(ticks, maxTicksOf(setup))) {
    const best = expert.act(match.observe());
    const action = random.chance(noise) ? random.int(0, setup.game.actions.length - 1) : best;
    let more;
    do {
      more = match.advance(action);
      each?.(match, action);
    } while (more);
  }
  return match;
}

export function screenOf(simulation, frame = {}, canvas = new Canvas()) {
  canvas.clear();
  simulation.draw(canvas, { ...STILL, ...frame });
  return canvas.toString();
}
