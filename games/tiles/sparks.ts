import * as kit from "gambit-arcade/kit";
import { shock } from "./live_tiles.ts";
import { arenaOf, type Rules, TILE_HEIGHT, tileAt, tileX, tileY } from "./rules.ts";
import type { Scene } from "./scene.ts";

/** A spark sets out this far off the board, while its lane is already marked. */
const WARNING_SECONDS = 0.5;
const MAX_GAP = kit.toTicks(60);

export function paceSparks(scene: Scene): void {
  const { world, rules, board, Board } = scene;
  const perSecond = kit.inRound(world, rules.sparksPerSecond) * kit.pressure(scene);
  Board.sparkTicks[board] = perSecond > 0 ? kit.clamp(kit.toTicks(1 / perSecond), 1, MAX_GAP) : 0;
}

export function sendSparks(scene: Scene): void {
  const { world, board, Board, Timer } = scene;
  const every = Board.sparkTicks[board];
  if (every > 0 && Timer.ticksLeft[board] % every === 0 && world.hasRoom("sparks")) send(scene);
}

/** Down the heart's row or column, or one next to it, from the farther wall. */
function send(scene: Scene): void {
  const { world, rules, player, spawn, Footing } = scene;
  const { width, height } = arenaOf(rules);
  const lane = (middle: number, size: number, wall: number): number =>
    kit.clamp(middle + size * world.random.int(-1, 1), size / 2, wall - size / 2);
  const [x, y] = [tileX(rules, Footing.tile[player]), tileY(rules, Footing.tile[player])];
  const speed = kit.perTick(rules.sparkColumnsPerSecond);
  const Velocity = world.random.chance(0.5)
    ? kit.heading(x < width / 2 ? -1 : 1, 0, speed)
    : kit.heading(0, y < height / 2 ? -1 : 1, speed);
  const outside = (step: number, wall: number): number =>
    (step < 0 ? wall : 0) - step * kit.toTicks(WARNING_SECONDS);
  const Position = Velocity.x === 0
    ? { x: lane(x, rules.tileWidth, width), y: outside(Velocity.y, height) }
    : { x: outside(Velocity.x, width), y: lane(y, TILE_HEIGHT, height) };
  if (!isLaneTaken(scene, Position)) spawn("sparks", { Position, Velocity });
}

/** A train of sparks down one corridor could leave no way through, so a lane holds only one. */
function isLaneTaken({ sparks, Position, Velocity }: Scene, { x, y }: kit.Point): boolean {
  return sparks.entities.some((spark) =>
    Velocity.x[spark] === 0 ? Position.x[spark] === x : Position.y[spark] === y
  );
}

function isOn(rules: Rules, tile: number, x: number, y: number): boolean {
  return x >= 0 && x < rules.columns * rules.tileWidth && tileAt(rules, x, y) === tile;
}

/** The tile that a spark has just left counts too, or it and the heart could swap tiles unhurt. */
export function touchSparks(scene: Scene): void {
  const { rules, player, sparks, Footing, Position: { x, y }, Velocity } = scene;
  const tile = Footing.tile[player];
  for (const spark of sparks) {
    if (
      isOn(rules, tile, x[spark], y[spark]) ||
      isOn(rules, tile, x[spark] - Velocity.x[spark], y[spark] - Velocity.y[spark])
    ) shock(scene, "hit by a spark");
  }
}

export function retireSparks({ world, rules, sparks, Position, Velocity }: Scene): void {
  const { width, height } = arenaOf(rules);
  for (const spark of sparks) {
    if (
      isPast(Position.x[spark], Velocity.x[spark], width) ||
      isPast(Position.y[spark], Velocity.y[spark], height)
    ) world.despawn(spark);
  }
}

function isPast(place: number, step: number, wall: number): boolean {
  return step > 0 ? place >= wall : step < 0 && place < 0;
}
