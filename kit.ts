/**
 * All that a game is written with, whether it is built in or not: "gambit-arcade/kit".
 *
 * @module
 */
export * from "./ecs/components.ts";
export type { GameEvent } from "./ecs/events.ts";
export { deriveSeed, mix } from "./ecs/hash.ts";
export { many, maybe, one } from "./ecs/kinds.ts";
export type { Matches, QueryCache } from "./ecs/queries.ts";
export { Not, type Query } from "./ecs/query.ts";
export { Random } from "./ecs/random.ts";
export { perTick, TICKS_PER_SECOND, toTicks } from "./ecs/runner.ts";
export { GAME, NOBODY, type World, worldBytes, type WorldOptions } from "./ecs/world.ts";

export * from "./engine/bot.ts";
export * from "./engine/canvas.ts";
export type { Crowd, MovingCrowd } from "./engine/crowd.ts";
export { defineGame } from "./engine/define_game.ts";
export { InputError, quote } from "./engine/errors.ts";
export * as see from "./engine/see.ts";
export { type Grid, isOnGrid, squareCount, squareIndex } from "./engine/grid.ts";
export * from "./systems/grid.ts";
export * from "./parts/grid_view.ts";
export * from "./engine/game.ts";
export type { Fields, ObservationOf } from "./engine/observation.ts";
export type * from "./engine/presentation.ts";
export { STILL } from "./engine/presentation.ts";
export { added, decimal, flag, integer, perRound, span } from "./engine/rules.ts";
export type { Overrides, RuleBook, RulesOf } from "./engine/rules.ts";
export { unit } from "./engine/scale.ts";
export { createScene, type SceneOf } from "./engine/scene.ts";
export type { Invariants } from "./engine/simulation.ts";
export * from "./engine/stick.ts";
export * from "./engine/text.ts";

export * from "./systems/arena.ts";
export * from "./systems/collision.ts";
export * from "./systems/damage.ts";
export * from "./systems/heart.ts";
export * from "./systems/lasers.ts";
export * from "./systems/movement.ts";
export * from "./systems/rounds.ts";
export * from "./systems/steering.ts";
export * from "./systems/timers.ts";

export * from "./parts/autopilot/autopilot.ts";
export * from "./parts/autopilot/danger_map.ts";
export * from "./parts/autopilot/reckoner.ts";
export * from "./parts/autopilot/router.ts";
export * from "./parts/battle_box.ts";
export * from "./parts/casual.ts";
export * from "./parts/effects.ts";
export * as finale from "./parts/finale.ts";
export * as gauge from "./parts/gauges.ts";
export * from "./parts/grades.ts";
export * from "./parts/headline.ts";
export * as palette from "./parts/palette.ts";
export * from "./parts/sprites.ts";
export { type Sprite, Viewport } from "./parts/viewport.ts";
export * from "./parts/words.ts";

export { testGame } from "./env/game_tests.ts";
