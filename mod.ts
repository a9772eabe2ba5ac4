/**
 * Gambit Arcade as a library. It uses no Deno API, so it also runs in Node and in a browser.
 *
 * @module
 */
import type { Game } from "./engine/game.ts";
import { Env, type EnvOptions } from "./env/env.ts";
import { VectorEnv } from "./env/vector.ts";
import { findGame, type GameId, type ObservationFor, type RulesFor } from "./games/list.ts";

export { Random } from "./ecs/random.ts";
export type { Bot, BotSetup } from "./engine/bot.ts";
export { InputError } from "./engine/errors.ts";
export type { Outcome } from "./engine/game.ts";
export type { StepResult } from "./env/env.ts";
export type { Env, EnvOptions, GameId, ObservationFor, RulesFor, VectorEnv };

function gameOf(game: string | Game): Game {
  return typeof game === "object" && game?.create !== undefined ? game : findGame(String(game));
}

/** Makes an env of the game with this id or course code, or of one that `defineGame` made. */
export function createEnv<Id extends GameId>(
  game: Id,
  options?: EnvOptions<RulesFor<Id>>,
): Env<RulesFor<Id>, ObservationFor<Id>>;
export function createEnv<Rules, Observation>(
  game: Game<Rules, Observation>,
  options?: EnvOptions<Rules>,
): Env<Rules, Observation>;
export function createEnv<Name extends string>(
  game: Name extends GameId ? never : Name,
  options?: EnvOptions,
): Env;
export function createEnv(game: string | Game, options?: EnvOptions<unknown>): Env {
  return new Env(gameOf(game), options);
}

export function createVectorEnv(
  game: string | Game,
  count: number,
  options?: EnvOptions,
): VectorEnv {
  return new VectorEnv(gameOf(game), count, options);
}
