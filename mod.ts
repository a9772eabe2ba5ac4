/**
 * Gambit Arcade as a library. It uses no Deno API, so it also runs in Node and in a browser.
 *
 * @module
 */
export type { Bot, BotSetup } from "./ecs/bot.ts";
export { InputError } from "./ecs/errors.ts";
export type { Outcome } from "./ecs/game.ts";
export { Random } from "./ecs/random.ts";
export { createEnv, type Env, type EnvOptions, type StepResult } from "./env/env.ts";
export type { GameId, ObservationFor, RulesFor } from "./env/setup.ts";
export { createVectorEnv, type VectorEnv } from "./env/vector.ts";
