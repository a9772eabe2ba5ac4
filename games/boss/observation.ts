import { type Fields, type ObservationOf, see, toTicks } from "gambit-arcade/kit";
import { ARMING_TICKS, harmlessTicks } from "./bullets.ts";
import { multiplier } from "./graze.ts";
import { ticksToSurvive } from "./rounds.ts";
import { OnBoard, Poised, type Scene, Sliding, Spell } from "./scene.ts";
import { PATTERNS } from "./spells.ts";

/** Where the laser that a warning becomes will stop. */
const aimedEnd = (axis: "x" | "y") => ({ Position, Aim }: Scene) => {
  const [start, speed] = [Position[axis], Aim[`v${axis}`]];
  return (id: number): number => start[id] + speed[id] * Aim.flightTicks[id];
};

const laserEnd = (axis: "x" | "y") => ({ Position, Velocity, Laser }: Scene) => {
  const [head, speed] = [Position[axis], Velocity[axis]];
  return (id: number): number => head[id] + speed[id] * (Laser.flightTicks[id] - Laser.age[id]);
};

export function waitTicks({ world, Timer }: Scene, piece: number): number {
  return world.has(piece, Poised) ? Timer.ticksLeft[piece] : 0;
}

function slideTicks({ world, Move, Timer }: Scene, piece: number): number {
  if (world.has(piece, Sliding)) return Timer.ticksLeft[piece];
  return world.has(piece, Poised) ? Move.ticks[piece] : 0;
}

export const observation = {
  round: see.round,
  health: see.health,
  score: see.score,
  x: see.x,
  y: see.y,
  invincibleTicks: see.invincibleTicks,
  ticksLeft: see.number("Until the round is survived", toTicks(30), ticksToSurvive),
  safeQuadrant: see.number(
    "1 to 4 in reading order during a quadrant attack, and otherwise 0",
    4,
    ({ boss, Boss }) => Boss.safeQuadrant[boss],
  ),
  warnings: see.crowd("warnings", "The points that lasers are about to leave", {
    ...see.position,
    vx: see.each("The laser's columns a tick", 2, (s) => s.Aim.vx),
    vy: see.each("The laser's rows a tick", 1, (s) => s.Aim.vy),
    flightTicks: see.each("Ticks for which it will fly", toTicks(1), (s) => s.Aim.flightTicks),
    ticksLeft: see.timer("Until it is fired"),
    endX: see.each("The column at which it will stop", "x", aimedEnd("x")),
    endY: see.each("The row at which it will stop", "y", aimedEnd("y")),
  }),
  lasers: see.crowd(
    "lasers",
    "The heads of lasers. Each burns from where it left to where it stops",
    {
      ...see.motion,
      age: see.each("Ticks since it left", toTicks(2), (s) => s.Laser.age),
      flightTicks: see.each("The age at which it stops", toTicks(2), (s) => s.Laser.flightTicks),
      endX: see.each("The column at which it stops", "x", laserEnd("x")),
      endY: see.each("The row at which it stops", "y", laserEnd("y")),
    },
  ),
  snake: see.crowd("snake", "The snake's head, if it is there", {
    ...see.motion,
    markX: see.each("The column that it is making for", "x", (s) => s.Target.x),
    markY: see.each("The row that it is making for", "y", (s) => s.Target.y),
    ticksLeft: see.timer("Until it wakes"),
  }),
  tail: see.crowd("tail", "The cells of its tail", {
    ...see.position,
    ticksLeft: see.timer("Until it is gone"),
  }),
  knight: see.crowd("knight", "The knight, in a round that has one. Only its lasers hurt", {
    ...see.position,
    onBoard: see.tagged("1 while it is there, and 0 where it last stood", OnBoard),
  }),
  pieces: see.crowd("pieces", "The chessmen, 4 columns by 2 rows. All but pawns hurt to touch", {
    ...see.motion,
    type: see.each("0 king, 1 queen, 2 rook, 3 bishop, 4 pawn", 4, (s) => s.Piece.type),
    toX: see.each("The column of the square that it is on or bound for", "x", (s) => s.Move.x),
    toY: see.each("The row of that square", "y", (s) => s.Move.y),
    waitTicks: see.each("Until it sets off", toTicks(2), (s) => (id) => waitTicks(s, id)),
    slideTicks: see.each(
      "From then until it arrives",
      toTicks(2),
      (s) => (id) => slideTicks(s, id),
    ),
    spell: see.each(
      "The pattern that it is firing, from 1, or 0",
      PATTERNS.length,
      (s) => (id) => s.world.has(id, Spell) ? s.Spell.pattern[id] + 1 : 0,
    ),
  }),
  bullets: see.crowd("bullets", "The chessmen's bullets, which fly straight", {
    ...see.motion,
    harmlessTicks: see.each("Until it can hurt", ARMING_TICKS, (s) => (id) => harmlessTicks(s, id)),
    grazed: see.each("1 if it has paid already", 1, (s) => s.Bullet.grazed),
  }),
  chain: see.number("Grazes in the chain", 100, ({ player, Chain }) => Chain.grazes[player]),
  chainTicks: see.number(
    "Until the chain lapses",
    (rules) => toTicks(rules.chainSeconds),
    ({ player, Chain }) => Chain.ticksLeft[player],
  ),
  multiplier: see.number("What grazes and pawns are multiplied by", 8, multiplier),
} satisfies Fields<Scene>;

export type Observation = ObservationOf<typeof observation>;
