// The same work twice: things fly, are kept in, turn back when their timers run out, and count
// their collisions with each other. The arena grows with their number, so the crowding does not.
import { Hitbox, Position, Timer, Velocity } from "../../ecs/components.ts";
import { many } from "../../ecs/kinds.ts";
import { Random } from "../../ecs/random.ts";
import { World } from "../../ecs/world.ts";
import { type Arena, clamp, confine } from "../../systems/arena.ts";
import { box, overlaps } from "../../systems/collision.ts";
import { move } from "../../systems/movement.ts";
import { countDown } from "../../systems/timers.ts";
import { Grid } from "./grid.ts";

const CELLS_EACH = 16;
const TURN_TICKS = 60;

/** Runs a tick, and returns the collisions in it. */
export type Tick = () => number;

type Fields = Record<"x" | "y" | "vx" | "vy", Float64Array> & { ticksLeft: Int32Array };

function scatter(count: number, first: number, { x, y, vx, vy, ticksLeft }: Fields): Arena {
  const side = Math.ceil(Math.sqrt(count * CELLS_EACH));
  const random = new Random().seed(1);
  for (let id = first; id < first + count; id++) {
    [x[id], y[id]] = [random.float(0, side), random.float(0, side)];
    [vx[id], vy[id]] = [random.float(-0.3, 0.3), random.float(-0.3, 0.3)];
    ticksLeft[id] = random.int(1, TURN_TICKS);
  }
  return { width: side, height: side };
}

function turnBack({ vx, vy, ticksLeft }: Fields, id: number): void {
  vx[id] *= -1;
  vy[id] *= -1;
  ticksLeft[id] = TURN_TICKS;
}

export function onSharedSystems(count: number): Tick {
  const world = new World({ things: many(count, Position, Velocity, Hitbox, Timer) });
  const [things, first] = [world.queryKind("things"), world.idOf("things")];
  const fields = { ...world.Position, vx: world.Velocity.x, vy: world.Velocity.y, ...world.Timer };
  for (let i = 0; i < count; i++) world.spawn("things", { Hitbox: box(1, 1) });
  const arena = scatter(count, first, fields);
  const grid = new Grid(arena.width, arena.height, first + count);
  let collisions = 0;
  const meet = (a: number, b: number): void => void (overlaps(world, a, b) && collisions++);
  return () => {
    collisions = 0;
    grid.clear();
    move(world);
    countDown(world);
    for (const thing of things) {
      confine(world, thing, arena);
      if (fields.ticksLeft[thing] === 0) turnBack(fields, thing);
      grid.add(thing, fields.x[thing], fields.y[thing], meet);
    }
    return collisions;
  };
}

export function asPlainLoop(count: number): Tick {
  const [x, y, vx, vy, halfWidth, halfHeight] = Array.from(
    { length: 6 },
    () => new Float64Array(count + 1).fill(0.5),
  );
  const ticksLeft = new Int32Array(count + 1);
  const fields = { x, y, vx, vy, ticksLeft };
  const { width, height } = scatter(count, 1, fields);
  const grid = new Grid(width, height, count);
  let collisions = 0;
  const meet = (a: number, b: number): void => {
    const across = Math.abs(x[a] - x[b]) < halfWidth[a] + halfWidth[b];
    if (across && Math.abs(y[a] - y[b]) < halfHeight[a] + halfHeight[b]) collisions++;
  };
  return () => {
    collisions = 0;
    grid.clear();
    for (let id = 1; id <= count; id++) {
      x[id] = clamp(x[id] + vx[id], halfWidth[id], width - halfWidth[id]);
      y[id] = clamp(y[id] + vy[id], halfHeight[id], height - halfHeight[id]);
      if (--ticksLeft[id] === 0) turnBack(fields, id);
      grid.add(id, x[id], y[id], meet);
    }
    return collisions;
  };
}
