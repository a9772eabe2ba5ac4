// Lets a bot play a stage exactly as an agent plays its env.
import type { Playable } from "../../bots/episode.ts";
import type { Bot, BotSetup } from "../../engine/bot.ts";
import type { Game, Simulation } from "../../engine/game.ts";
import { actionSetOf } from "../../env/action_set.ts";
import { Sticky } from "../../env/sticky.ts";
import { TERMS } from "./stages.ts";

/** The game as a bot knows it: with the env's actions and features, in its model too. */
export function asBotSees(game: Game, real: Simulation): Game {
  const { names, toGame, fromGame } = actionSetOf(game, TERMS.actionSet);
  const translated = (create: Game["expert"]) => (setup: BotSetup): Bot => {
    const bot = create({ ...setup, actions: game.actions });
    return { reset: (seed) => bot.reset?.(seed), act: (seen) => fromGame[bot.act(seen)] };
  };
  return {
    ...game,
    actions: names,
    // Whichever set it asks for, so that a policy which was trained in the env can play.
    features: (rules) => game.features(rules, TERMS.featureSet),
    expert: translated((setup) =>
      setup.lag > 0 ? game.expert(setup) : askedAfresh(game.expert(setup), real)
    ),
    casual: game.casual && translated(game.casual),
    create(rules): Simulation {
      const simulation = game.create(rules);
      const { advance } = simulation;
      return Object.assign(simulation, { advance: (action: number) => advance(toGame[action]) });
    },
  };
}

/** As `Env.expertAction`: it starts afresh at each step, unless the game gives it things to remember. */
function askedAfresh(bot: Bot, real: Simulation): Bot {
  let [ticks, action, remembers] = [0, 0, false];
  return {
    reset: () => void ([ticks, remembers] = [0, false]),
    act(seen): number {
      if (remembers) return bot.act(seen);
      remembers = real.mustBeSeen;
      if (ticks++ % TERMS.frameSkip !== 0 && !remembers) return action;
      bot.reset?.(0);
      return action = bot.act(seen);
    },
  };
}

/** Takes an env's action on the first tick of each step, and holds it, stickily, for the step. */
export class Stepped implements Playable {
  readonly #inner: Playable;
  readonly #toGame: Uint8Array;
  readonly #sticky = new Sticky(TERMS.sticky);
  #ticks = 0;
  #held = 0;

  constructor(game: Game, inner: Playable) {
    this.#inner = inner;
    this.#toGame = actionSetOf(game, TERMS.actionSet).toGame;
  }

  get outcome(): Playable["outcome"] {
    return this.#inner.outcome;
  }

  get score(): number {
    return this.#inner.score;
  }

  get round(): number {
    return this.#inner.round;
  }

  observe(): unknown {
    return this.#inner.observe();
  }

  reset(seed: number): void {
    this.#inner.reset(seed);
    this.#sticky.reset(seed);
    this.#ticks = 0;
  }

  advance(action: number): boolean {
    if (this.#ticks++ % TERMS.frameSkip === 0) this.#held = this.#toGame[action];
    return this.#inner.advance(this.#sticky.apply(this.#held));
  }
}
