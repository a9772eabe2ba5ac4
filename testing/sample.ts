import { botsOf, createBot } from "../bots/built_in.ts";
import { Random } from "../ecs/random.ts";
import { playTurn } from "../engine/game.ts";
import { maxTicksOf, type Setup } from "../engine/setup.ts";
import { Env } from "../env/env.ts";
import { Match } from "../replay/match.ts";
import { type Replay, unpackActions } from "../replay/replay.ts";
import { checkDeterminism, OUTSIDE_STATE } from "./determinism.ts";

export const SEED = 11;
/** A long game is checked only this far, to keep the tests quick. */
const MAX_PLAYED_TICKS = 36_000;
const MAX_ENDLESS_TICKS = 9000;
const MAX_CARELESS_TICKS = 600;

/** A bot's game, by default the best one's, but for a share of random actions. */
export function record(
  setup: Setup,
  seed: number,
  noise: number,
  tickLimit: number,
  { bot = botsOf(setup.game)[0], afterTick = (_match: Match): void => {} } = {},
): Replay {
  const match = new Match(setup, seed);
  const player = createBot(noise === 1 ? "idle" : bot, setup);
  const random = new Random().seed(seed);
  player.reset?.(seed);
  while (match.outcome === "playing" && match.ticks < Math.min(tickLimit, maxTicksOf(setup))) {
    const best = player.act(match.observe());
    playTurn(match, random.chance(noise) ? random.int(0, setup.game.actions.length - 1) : best);
    afterTick(match);
  }
  return match.toReplay();
}

/** One recorded game, and ways to play it again. */
export class Sample {
  readonly replay: Replay;
  readonly actions: Uint8Array;

  constructor(readonly setup: Setup) {
    this.replay = record(
      setup,
      SEED,
      0.02,
      setup.rules.rounds === 0 ? MAX_ENDLESS_TICKS : MAX_PLAYED_TICKS,
    );
    this.actions = unpackActions(this.replay);
    checkDeterminism(setup, SEED, this.actions);
    checkDeterminism(setup, SEED, unpackActions(record(setup, SEED, 1, MAX_CARELESS_TICKS)));
  }

  newEnv(seed = SEED): Env {
    const { game, preset } = this.setup;
    return new Env(game, { seed, preset, maxTicks: this.actions.length || 1 });
  }

  /** The hash at about 40 ticks spread over the rest of the recorded game, and at its end. */
  future(env: Env, between = (): unknown => 0): string[] {
    const hashes = [];
    while (env.ticks < this.actions.length) {
      if (env.done) throw new Error(OUTSIDE_STATE);
      env.step(this.actions[env.ticks]);
      between();
      if (env.ticks % Math.ceil(this.actions.length / 40) === 0) hashes.push(env.hash());
    }
    return [...hashes, env.hash()];
  }
}
