import { Health, HEART, Hitbox, Laser, Not, Position, Timer, Velocity } from "gambit-arcade/kit";
import { component, many, maybe, one, type SceneOf, tag } from "gambit-arcade/kit";
import { MAX_PATTERN } from "./patterns.ts";
import type { Rules } from "./rules.ts";

/**
 * `script` is the round's place in SCRIPTS. `safeQuadrant` is 1 to 4 in reading order during a
 * quadrant attack, and otherwise 0.
 */
const Boss = component("Boss", { script: "int", attacks: "int", safeQuadrant: "int", hits: "int" });
/** The laser that a warning becomes when its Timer runs out. */
const Aim = component("Aim", { vx: "float", vy: "float", flightTicks: "int" });
/** Where the heart was when the snake last looked. */
const Target = component("Target", { x: "float", y: "float" });
/** The snake lies still and harmless until its Timer runs out. */
export const Asleep = tag("Asleep");
export const OnBoard = tag("OnBoard");

/** A piece rests, is Poised, is Sliding, and casts a Spell, in turn. Its Timer runs to each change. */
const Piece = component("Piece", { type: "int" });
/** The square that a piece is on or bound for, and the ticks that the whole way takes. */
const Move = component("Move", { x: "float", y: "float", ticks: "int" });
export const Poised = tag("Poised");
export const Sliding = tag("Sliding");
/** `volleys` have been fired so far. `spin` is 1, or -1 for the pattern's mirror image. */
export const Spell = component("Spell", {
  pattern: "int",
  volleys: "int",
  variant: "int",
  degrees: "int",
  spin: "int",
});
/** Its touch does not hurt: it is taken. */
export const Pawn = tag("Pawn");
/** It is harmless until the round's tick `armedTick`. */
const Bullet = component("Bullet", { armedTick: "int", grazed: "int", hue: "int" });
/** The grazes since the heart was last hit, or last let `ticksLeft` run out. */
const Chain = component("Chain", { grazes: "int", ticksLeft: "int" });

/** Four long legs, each with two short ones. */
const KNIGHT_BEAMS = 12;

export function mostBeams(rules: Rules): number {
  return Math.max(rules.barrageWaves * rules.height, MAX_PATTERN + KNIGHT_BEAMS);
}

export function longestTail(rules: Rules): number {
  return Math.ceil(rules.snakeColumnsPerSecond * rules.snakeTailSeconds) + 3;
}

function mostPieces({ kings, rooks, bishops, pawns }: Rules): number {
  return [kings, rooks, bishops, pawns].reduce((sum, byRound) => sum + Math.max(...byRound), 0);
}

export const kinds = (rules: Rules) => ({
  player: one(...HEART, Health, Chain),
  /** Its Timer, like the knight's, runs to its next move. */
  boss: one(Boss, Timer),
  knight: one(Position, Timer, maybe(OnBoard)),
  snake: one(Position, Velocity, Target, Timer, maybe(Asleep)),
  tail: many(longestTail(rules), Position, Timer),
  lasers: many(mostBeams(rules), Position, Velocity, Laser),
  warnings: many(mostBeams(rules), Position, Aim, Timer),
  pieces: many(
    mostPieces(rules),
    ...[Piece, Position, Velocity, Hitbox, Move, Timer],
    ...[maybe(Poised), maybe(Sliding), maybe(Spell), maybe(Pawn)],
  ),
  bullets: many(mostPieces(rules) > 0 ? rules.mostBullets : 0, Position, Velocity, Bullet),
});

/** Whether the rules put a chessman on the board in any round. If not, Piece's arrays are empty. */
export function hasChessmen({ Piece }: Scene): boolean {
  return Piece.type.length > 0;
}

export const queries = {
  sleeping: [Asleep],
  hunting: [Target, Not(Asleep)],
  resting: [Piece, Not(Poised, Sliding, Spell)],
  poised: [Poised],
  sliding: [Sliding],
  casting: [Spell],
  pawns: [Pawn],
  solid: [Piece, Not(Pawn)],
};

export type Scene = SceneOf<typeof kinds, typeof queries>;
