import { addScore, pressure } from "gambit-arcade/kit";
import { electrify, hasPassed, isSafe, safeTileCount } from "./board.ts";
import { liveMap } from "./live_tiles.ts";
import { measureWalks, tilesApart, tilesWhere } from "./routes.ts";
import type { Scene } from "./scene.ts";

/** Lays each step a stride from the one before it, or on any free tile where none is so placed. */
export function dealPath(scene: Scene): void {
  const { world, rules, player, safeTiles, spawn, Footing } = scene;
  const [least, most] = rules.stride;
  const start = Footing.tile[player];
  let last = start;
  while (safeTiles.size < safeTileCount(scene)) {
    const free = tilesWhere(rules, (tile) => tile !== start && !isSafe(scene, tile));
    const near = free.filter((tile) => {
      const apart = tilesApart(rules, last, tile);
      return apart >= least && apart <= most;
    });
    const choices = near.length > 0 ? near : free;
    last = choices[world.random.int(0, choices.length - 1)];
    spawn("safeTiles", { Safe: { tile: last } });
  }
}

/** The time follows the shortest walk, so that a long way round is no bad luck. */
export function setClock(scene: Scene): void {
  const { rules, board, Board } = scene;
  const walk = rules.inOrder ? shortestWalk(scene) : 0;
  Board.moveSeconds[board] = (rules.moveSeconds + rules.tileSeconds * walk) / pressure(scene);
}

function shortestWalk(scene: Scene): number {
  const { rules, player, safeTiles, Footing, Safe } = scene;
  const map = liveMap(scene);
  const distances = new Uint8Array(map.length);
  let [last, walk] = [Footing.tile[player], 0];
  for (const safe of safeTiles.entities) {
    measureWalks(rules, map, Safe.tile[safe], distances);
    walk += distances[last];
    last = Safe.tile[safe];
  }
  return walk;
}

/** Only the next step counts: a later one is plain floor until its turn. */
export function followPath(scene: Scene): void {
  const { player, safeTiles, Footing, Safe, Walk } = scene;
  if (Footing.tile[player] === Safe.tile[safeTiles.entities[Walk.steps[player]]]) takeStep(scene);
}

/** A round that is dealt again pays for no step twice, so a miss never earns anything. */
function takeStep(scene: Scene): void {
  const { world, rules, player, Walk } = scene;
  const number = ++Walk.steps[player];
  const points = number > Walk.paid[player] ? rules.stepPoints * number : 0;
  Walk.paid[player] = Math.max(number, Walk.paid[player]);
  addScore(world, points);
  if (hasPassed(scene)) electrify(scene);
  else world.emit("step", player, points);
}
