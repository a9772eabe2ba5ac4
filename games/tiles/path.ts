import { addChainedScore, pressure, squaresWhere } from "gambit-arcade/kit";
import { electrify, hasPassed, safeTileCount } from "./board.ts";
import { liveMap } from "./live_tiles.ts";
import { measureWalks, tilesApart } from "./routes.ts";
import type { Scene } from "./scene.ts";

/** Lays each step a stride from the one before it and clear of the rest, as far as there is room. */
export function dealPath(scene: Scene): void {
  const { world, rules, player, spawn, Footing } = scene;
  const [least, most] = rules.stride;
  const stops = [Footing.tile[player]];
  while (stops.length <= safeTileCount(scene)) {
    const free = squaresWhere(rules, (tile) => !stops.includes(tile));
    const near = free.filter((tile) => {
      const apart = tilesApart(rules, stops[0], tile);
      return apart >= least && apart <= most;
    });
    const clear = near.filter((tile) =>
      stops.every((stop, i) => i === 0 || tilesApart(rules, stop, tile) > 1)
    );
    const choices = [clear, near].find(({ length }) => length > 0) ?? free;
    stops.unshift(choices[world.random.int(0, choices.length - 1)]);
    spawn("safeTiles", { Safe: { tile: stops[0] } });
  }
}

/** The time allowed depends on the shortest walk, so that a path with long detours is fair. */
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
  for (const safe of safeTiles) {
    measureWalks(rules, map, Safe.tile[safe], distances);
    walk += distances[last];
    last = Safe.tile[safe];
  }
  return walk;
}

/** Only the next step counts: a later one is plain floor until its turn. */
export function followPath(scene: Scene): void {
  const { player, safeTiles, Footing, Safe, Walk } = scene;
  // The steps were spawned in order, so their ids run without a gap.
  const steps = Walk.steps[player];
  if (steps < safeTiles.size && Footing.tile[player] === Safe.tile[safeTiles.first + steps]) {
    takeStep(scene);
  }
}

/** A round that is dealt again pays for no step twice, so a miss never earns anything. */
function takeStep(scene: Scene): void {
  const { world, rules, player, Walk } = scene;
  const number = ++Walk.steps[player];
  if (number > Walk.paid[player]) {
    Walk.paid[player] = number;
    addChainedScore(world, number, rules.stepPoints, "Steps");
  }
  if (hasPassed(scene)) electrify(scene);
  else world.emit("step", player);
}
