import * as kit from "gambit-arcade/kit";
import { tileAt } from "./rules.ts";
import { FLASH, REVEAL, type Scene } from "./scene.ts";

export function enterPhase({ world, board, Board }: Scene, phase: number, seconds: number): void {
  Board.phase[board] = phase;
  world.Timer.ticksLeft[board] = kit.toTicks(seconds);
}

export function showsSafeTiles({ board, Board }: Scene): boolean {
  return Board.phase[board] === FLASH || Board.phase[board] === REVEAL;
}

export function isSafe({ safeTiles, Safe }: Scene, tile: number): boolean {
  for (const safe of safeTiles) if (Safe.tile[safe] === tile) return true;
  return false;
}

/** A path cannot use the tile that it starts from. */
export function safeTileCount({ world, rules }: Scene): number {
  return Math.min(
    kit.inRound(world, rules.safeTiles),
    kit.squareCount(rules) - Number(rules.inOrder),
  );
}

export function pathLength({ rules, safeTiles }: Scene): number {
  return rules.inOrder ? safeTiles.size : 0;
}

/** Deals tiles from the board without putting them back, so every set is equally likely. */
export function dealSafeTiles(scene: Scene): void {
  const { world, rules, safeTiles, spawn } = scene;
  while (safeTiles.size < safeTileCount(scene)) {
    const tile = world.random.int(0, kit.squareCount(rules) - 1);
    if (!isSafe(scene, tile)) spawn("safeTiles", { Safe: { tile } });
  }
}

export function trackFooting({ rules, player, Footing, Position }: Scene): void {
  const tile = tileAt(rules, Position.x[player], Position.y[player]);
  Footing.ticks[player] = tile === Footing.tile[player] ? Footing.ticks[player] + 1 : 0;
  Footing.tile[player] = tile;
}

export function hasPassed(scene: Scene): boolean {
  const { rules, player, safeTiles, Footing, Walk } = scene;
  return rules.inOrder
    ? Walk.steps[player] === safeTiles.size
    : isSafe(scene, Footing.tile[player]);
}

/** A missed round is followed by the next all the same, so each counts only as far as it was walked. */
export function progress(scene: Scene): number {
  const { rules, board, player, safeTiles, Board, Walk } = scene;
  const share = rules.inOrder
    ? Walk.paid[player] / (safeTiles.size || safeTileCount(scene))
    : Number(Board.phase[board] === REVEAL && hasPassed(scene));
  return Walk.earlier[player] + share;
}

export function mustRetake(scene: Scene): boolean {
  const { world, rules } = scene;
  return rules.mustPassLast && world.round === rules.rounds && !hasPassed(scene);
}

/** Ends the time to move, with pay or with a miss. */
export function electrify(scene: Scene): void {
  const { world, rules, player, sparks, Footing } = scene;
  world.despawnAll(sparks);
  // A miss costs health even while the heart is invincible after a shock.
  if (world.has(player, kit.Invincible)) world.remove(player, kit.Invincible);
  if (hasPassed(scene)) payForPassing(scene);
  else {
    const cause = rules.inOrder ? "ran out of time on the path" : "stood on a live tile";
    kit.hurt(world, player, { cause, points: rules.missDamage });
    kit.loseWithoutHealth(world, player);
  }
  Footing.ticks[player] = 0;
  enterPhase(scene, REVEAL, rules.revealSeconds);
}

function payForPassing(scene: Scene): void {
  const { world, rules, board, player, Footing, Timer } = scene;
  const ticks = rules.inOrder ? Timer.ticksLeft[board] * pathLength(scene) : Footing.ticks[player];
  const landing = rules.landingPoints * world.round;
  const speed = Math.floor(rules.secondPoints * ticks / kit.TICKS_PER_SECOND);
  const each = rules.secondPoints * (pathLength(scene) || 1);
  kit.addScore(world, landing, "Safe landing");
  kit.addScore(world, speed, "Seconds to spare", each);
  world.emit("safe", player, landing + speed);
}
