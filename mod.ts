/**
 * Gambit Arcade as a library. It uses no Deno API, so it also runs in Node and in a browser.
 *
 * @module
 */
import { InputError, quote } from "./engine/errors.ts";
import type { Game } from "./engine/game.ts";
import { Env } from "./env/env.ts";
import {
  checkOptions,
  ENV_OPTIONS,
  type EnvOptions,
  VECTOR_OPTIONS,
  type VectorOptions,
} from "./env/options.ts";
import { VectorEnv } from "./env/vector.ts";
import { findGame, type GameId, type ObservationFor, type RulesFor } from "./games/list.ts";

export { Random } from "./ecs/random.ts";
export type { Bot, BotSetup } from "./engine/bot.ts";
export type { Outcome } from "./engine/game.ts";
export { type CellSize, renderPixels } from "./engine/pixels.ts";
export type { Model } from "./bots/model.ts";
export type { StepResult } from "./env/env.ts";
export { encodeReplay, type Replay } from "./replay/replay.ts";
export type { Env, EnvOptions, GameId, ObservationFor, RulesFor, VectorEnv, VectorOptions };
export { InputError };

function gameOf(game: string | Game): Game {
  if (typeof game === "string") return findGame(game);
  if (typeof game?.create === "function") return game;
  throw new InputError(`a game is an id, or what defineGame made, not ${quote(game)}`);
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
export function createEnv(game: string | Game, options: EnvOptions<unknown> = {}): Env {
  return new Env(gameOf(game), checkOptions(options, ENV_OPTIONS));
}

export function createVectorEnv(
  game: string | Game,
  count: number,
  options: VectorOptions = {},
): VectorEnv {
  return new VectorEnv(gameOf(game), count, checkOptions(options, VECTOR_OPTIONS));
}
