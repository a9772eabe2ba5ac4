import * as kit from "gambit-arcade/kit";
import { isSafe } from "./board.ts";
import { isOnePiece, tilesApart } from "./routes.ts";
import type { Scene } from "./scene.ts";

const GRACE_SECONDS = 1;
/** A decoy lies at most this many tiles from the safe tile that it mimics. */
const DECOY_REACH = 2;

/** 1 for each tile that shocks, plainly or not. */
export function liveMap({ rules, liveTiles, decoys, Live, Decoy }: Scene): Uint8Array {
  const map = new Uint8Array(kit.squareCount(rules));
  for (const live of liveTiles) map[Live.tile[live]] = 1;
  for (const decoy of decoys) map[Decoy.tile[decoy]] = 1;
  return map;
}

/** Draws a tile that `fits`, is neither safe nor beside the heart, and would wall nothing off. */
function findRoom(scene: Scene, fits: (tile: number) => boolean): number | undefined {
  const { world, rules, player, Footing } = scene;
  const map = liveMap(scene);
  const choices = kit.squaresWhere(rules, (tile) => !map[tile] && fits(tile));
  while (choices.length > 0) {
    const [tile] = choices.splice(world.random.int(0, choices.length - 1), 1);
    if (isSafe(scene, tile) || tilesApart(rules, tile, Footing.tile[player]) <= 1) continue;
    if (isOnePiece(rules, map.with(tile, 1))) return tile;
  }
  return undefined;
}

export function dealDecoys(scene: Scene): void {
  const { world, rules, safeTiles, spawn, Safe } = scene;
  for (let left = kit.inRound(world, rules.decoys); left > 0; left--) {
    const place = world.random.int(0, safeTiles.size - 1);
    const model = Safe.tile[safeTiles.entities[place]];
    const tile = findRoom(scene, (tile) => tilesApart(rules, tile, model) <= DECOY_REACH);
    if (tile !== undefined) spawn("decoys", { Decoy: { tile, number: place + 1 } });
  }
}

export function dealLiveTiles(scene: Scene): void {
  const { world, rules, spawn } = scene;
  for (let left = kit.inRound(world, rules.liveTiles); left > 0; left--) {
    const tile = findRoom(scene, () => true);
    if (tile !== undefined) spawn("liveTiles", { Live: { tile } });
  }
}

export function shock({ world, rules, board, player, Timer }: Scene, cause: string): void {
  const hit = { cause, points: rules.shockDamage, invincibleSeconds: GRACE_SECONDS };
  if (!kit.hurt(world, player, hit)) return;
  Timer.ticksLeft[board] = Math.max(0, Timer.ticksLeft[board] - kit.toTicks(rules.shockSeconds));
  kit.loseWithoutHealth(world, player);
}

/** A decoy that is trodden on shows itself as the live tile that it is. */
export function springDecoys(scene: Scene): void {
  const { world, player, decoys, spawn, Decoy, Footing } = scene;
  const tile = Footing.tile[player];
  for (const decoy of decoys) {
    if (Decoy.tile[decoy] !== tile) continue;
    shock(scene, "fell for a decoy");
    world.despawn(decoy);
    spawn("liveTiles", { Live: { tile } });
  }
}

export function touchLiveTiles(scene: Scene): void {
  const { player, liveTiles, Live, Footing } = scene;
  for (const live of liveTiles) {
    if (Live.tile[live] === Footing.tile[player]) shock(scene, "stepped on a live tile");
  }
}
