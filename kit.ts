/**
 * All that a game is written with, whether it is built in or not: "gambit-arcade/kit".
 * The doc comments are its reference, and docs/adding-a-game.md is the guide.
 *
 * @module
 */
import * as see from "./engine/see.ts";
import * as finale from "./common/finale.ts";
import * as gauge from "./common/gauges.ts";
import * as palette from "./common/palette.ts";

// The game
export { defineGame, type GameDefinition, type Wording } from "./engine/define_game.ts";
export type { Game, Outcome, Preset, Turns } from "./engine/game.ts";
export type { GameInfo, Words } from "./engine/presentation.ts";
export type { Invariants, Logic } from "./engine/simulation.ts";
export { testGame } from "./testing/mod.ts";

// Rules
export { added, decimal, flag, integer, perRound, span } from "./engine/rules.ts";
export type { Overrides, Rule, RuleBook, RulesOf, RuleValue } from "./engine/rules.ts";

// Entities
export { component, Health, Hitbox, Invincible, Laser, Position } from "./ecs/components.ts";
export { tag, Timer, Velocity } from "./ecs/components.ts";
export type { Component, FieldValues, Layout, Store, Tag } from "./ecs/components.ts";
export { many, maybe, one } from "./ecs/kinds.ts";
export type { ComponentsOf, Kind, Kinds, Maybe, Part, Values } from "./ecs/kinds.ts";
export { type Absence, NOBODY, Not, type Query, type Term } from "./ecs/query.ts";
export type { World } from "./ecs/world.ts";
export type { BaseScene, GameKinds, Queries, Scene, SceneOf } from "./engine/scene.ts";

// Controls
export type { Command, Controls, KeyControls, PromptControls } from "./engine/presentation.ts";
export type { StickControls } from "./engine/presentation.ts";
export { FOUR_WAY_STICK, FULL_STICK, PADDLE_STICK, Stick, WALKING_STICK } from "./engine/stick.ts";
export { steer } from "./systems/steering.ts";

// Time and chance
export { deriveSeed, mix } from "./ecs/hash.ts";
export { Random } from "./ecs/random.ts";
export { perTick, TICKS_PER_SECOND, toTicks } from "./ecs/runner.ts";
export { countDown, despawnDue, keepTime } from "./systems/timers.ts";

// Moving in an arena
export { allInside, type Arena, arenaRules, clamp, confine, isInside } from "./systems/arena.ts";
export { box, firstOverlap, holdsAny, overlaps } from "./systems/collision.ts";
export { HEART, heartAt, heartSpeedRule } from "./systems/heart.ts";
export { ageLasers, firstLaserOn } from "./systems/lasers.ts";
export { clearOf, distanceTo, heading, middleOfCell, move, place } from "./systems/movement.ts";
export { type Point, positionOf, screenDistance } from "./systems/movement.ts";

// Grids
export { type Grid, isOnGrid, squareCount, squareIndex } from "./engine/grid.ts";
export { drawGrid, GridView } from "./common/grid_view.ts";
export { beside, entityAt, freeSquare, gridRules, Heading } from "./systems/grid.ts";
export { queueTurn, squaresWhere, takeTurn } from "./systems/grid.ts";

// Score, health and rounds
export { fadeInvincibility, type Hit, hurt, takeHit } from "./systems/damage.ts";
export { addChainedScore, addScore, isLost, isPlaying, isWon, lose } from "./systems/rounds.ts";
export { loseWithoutHealth, lostWithoutHealth, win } from "./systems/rounds.ts";
export { growthRule, inRound, nextRound, pressure, roundRules } from "./systems/rounds.ts";
export type { Rounds } from "./systems/rounds.ts";

// Drawing
export type { GameEvent } from "./ecs/events.ts";
export { type Area, Canvas, type Color, INK, LARGE_SCREEN, PAPER } from "./engine/canvas.ts";
export { ROWS_PER_COLUMN, SCREEN } from "./engine/canvas.ts";
export { type Avatar, type Ending, type Frame, STILL } from "./engine/presentation.ts";
export { printable, textWidth, toCells, truncate, wrap } from "./engine/text.ts";
export { drawBattleBox, drawNotes, drawStatusLine } from "./common/battle_box.ts";
export { drawEffects, type Effect } from "./common/effects.ts";
export type { Gauge } from "./common/gauges.ts";
export { headline } from "./common/headline.ts";
export { drawCore, drawHeart, drawLaser } from "./common/sprites.ts";
export { type Sprite, Viewport } from "./common/viewport.ts";
export { finale, gauge, palette };

// Words
export { banners, counted, firstRound, inSomeRound, listed, prose } from "./common/words.ts";
export type { Arrival, Phrase } from "./common/words.ts";

// Observations and bots
export type { Bot, BotSetup } from "./engine/bot.ts";
export type { Crowd, MovingCrowd } from "./engine/crowd.ts";
export type { Features, FeatureSet } from "./engine/game.ts";
export type { Space } from "./engine/scale.ts";
export type { Field, FieldFeatures, Fields, ObservationOf } from "./engine/observation.ts";
export { CASUAL, casualBot, type Habits, Senses } from "./common/casual.ts";
export { see };

// Playing a game from code
export type { PlainConsole, PlainMatch, Simulation, Vitals } from "./engine/game.ts";
export { playTurn } from "./engine/game.ts";
export { createScene } from "./engine/scene.ts";

// What only the built-in games need
export { LOST, PLAYING, Progress, WON } from "./ecs/components.ts";
export type { EventLog, TallyItem } from "./ecs/events.ts";
export { GAME, worldBytes, type WorldOptions } from "./ecs/world.ts";
export { DelayLine } from "./engine/bot.ts";
export { InputError, quote } from "./engine/errors.ts";
export type { Attempt, Chapter } from "./engine/presentation.ts";
export type { Stage } from "./engine/game.ts";
export { squash, squashOffset, unit } from "./engine/scale.ts";
export { autopilot, casualPilot } from "./common/autopilot/autopilot.ts";
export type { Decide, HeartRules, Navigation } from "./common/autopilot/autopilot.ts";
export { DangerMap, SLOTS } from "./common/autopilot/danger_map.ts";
export { Reckoner } from "./common/autopilot/reckoner.ts";
export { ALL_WAYS, ARROW_WAYS, costOfHits, Router } from "./common/autopilot/router.ts";
export { gradeOf, GRADES, marksFrom, marksOf } from "./common/grades.ts";
export type { Baseline, Grade, Marks } from "./common/grades.ts";
export { drawGhost } from "./common/sprites.ts";
export { headTicks, tailTicks } from "./systems/lasers.ts";
