import * as kit from "gambit-arcade/kit";
import { round, velocity } from "../compact_features.ts";
import { observation, waitTicks } from "./observation.ts";
import { Pawn, type Scene } from "./scene.ts";

const { each, nearest, timer, tagged } = kit.see;

/** Moves a point along its velocity, by some ticks within a range, to where it is nearest to 0. */
function slide(
  point: { x: number; y: number },
  vx: number,
  vy: number,
  from: number,
  to: number,
): void {
  const [y, down] = [point.y / kit.ROWS_PER_COLUMN, vy / kit.ROWS_PER_COLUMN];
  const ticks = kit.clamp(-(point.x * vx + y * down) / (vx * vx + down * down), from, to);
  point.x += vx * ticks;
  point.y += vy * ticks;
}

const toSquare = (axis: "x" | "y") => ({ Move, Position }: Scene) => (piece: number): number =>
  Move[axis][piece] - Position[axis][piece];

const { health, x, y, invincibleTicks, ticksLeft } = observation;

export const compactFeatures: kit.Fields<Scene> = {
  round,
  health,
  x,
  y,
  invincibleTicks,
  ticksLeft,
  bullets: nearest("bullets", "Bullets", { places: 8, columns: velocity(0.2) }),
  pieces: nearest("pieces", "The chessmen", {
    places: 3,
    columns: {
      pawn: tagged("1 for a pawn, which does not hurt to touch", Pawn),
      moveX: each("Columns to the square that it is bound for", 12, toSquare("x")),
      moveY: each("Rows to that square", 6, toSquare("y")),
      waitTicks: each("Until it sets off", kit.toTicks(1), (s: Scene) => (id) => waitTicks(s, id)),
    },
  }),
  warnings: nearest("warnings", "The nearest point of each way that a laser is about to take", {
    places: 3,
    columns: { ticksLeft: { ...timer("Until it is fired"), scale: kit.toTicks(0.5) } },
    closest: ({ Aim }: Scene, id, point) =>
      slide(point, Aim.vx[id], Aim.vy[id], 0, Aim.flightTicks[id]),
  }),
  lasers: nearest("lasers", "The nearest point that each laser burns, or has still to reach", {
    places: 3,
    closest({ world, Velocity, Laser }, id, point): void {
      const ahead = Laser.flightTicks[id] - Laser.age[id];
      slide(point, Velocity.x[id], Velocity.y[id], -kit.tailTicks(world, id), ahead);
    },
  }),
  snake: nearest("snake", "The snake's head", { places: 1, columns: velocity(0.1) }),
  tail: nearest("tail", "The snake's tail", { places: 1 }),
};
