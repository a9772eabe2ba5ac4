import { Random } from "../ecs/random.ts";
import type { Bot, BotSetup } from "../engine/bot.ts";
import { InputError, matchName } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import type { Setup } from "../engine/setup.ts";

const BUILT_IN: Readonly<Record<string, (game: Game, setup: BotSetup) => Bot>> = {
  expert: (game, setup) => game.expert(setup),
  casual(game, setup): Bot {
    if (!game.casual) throw new InputError(`${game.id} has no casual bot`);
    return game.casual(setup);
  },
  random({ actions }): Bot {
    const random = new Random();
    return { reset: (seed) => random.seed(seed), act: () => random.int(0, actions.length - 1) };
  },
  idle: () => ({ act: () => 0 }),
};

export const BUILT_IN_BOTS: readonly string[] = Object.keys(BUILT_IN);

/** The built-in bots that can play this game, the best first. */
export function botsOf({ lacksExpert, casual }: Game): string[] {
  return BUILT_IN_BOTS.filter((bot) =>
    bot === "expert" ? !lacksExpert : bot !== "casual" || casual
  );
}

/** It expects to be asked on every tick, and allows for `lag`. */
export function createBot(name: string, { game, rules }: Setup, lag = 0): Bot {
  const create = BUILT_IN[matchName("bot", name, BUILT_IN_BOTS)];
  return create(game, { rules, actions: game.actions, lag });
}
