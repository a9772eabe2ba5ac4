import { addScore, hurt, inRound, TICKS_PER_SECOND, toTicks } from "gambit-arcade/kit";
import { tileAt } from "./rules.ts";
import { FLASH, REVEAL, type Scene } from "./scene.ts";

export function enterPhase({ world, board, Board }: Scene, phase: number, seconds: number): void {
  Board.phase[board] = phase;
  world.Timer.ticksLeft[board] = toTicks(seconds);
}

export function showsSafeTiles({ board, Board }: Scene): boolean {
  return Board.phase[board] === FLASH || Board.phase[board] === REVEAL;
}

export function isSafe({ safeTiles, Safe }: Scene, tile: number): boolean {
  return safeTiles.entities.some((safe) => Safe.tile[safe] === tile);
}

/** Deals tiles from the board without putting them back, so every set is equally likely. */
export function dealSafeTiles(scene: Scene): void {
  const { world, rules, safeTiles, spawn } = scene;
  while (safeTiles.size < inRound(world, rules.safeTiles)) {
    const tile = world.random.int(0, rules.columns * rules.rows - 1);
    if (!isSafe(scene, tile)) spawn("safeTiles", { Safe: { tile } });
  }
}

export function trackFooting({ rules, player, Footing, Position }: Scene): void {
  const tile = tileAt(rules, Position.x[player], Position.y[player]);
  Footing.ticks[player] = tile === Footing.tile[player] ? Footing.ticks[player] + 1 : 0;
  Footing.tile[player] = tile;
}

export function electrify(scene: Scene): void {
  const { world, rules, player, Footing } = scene;
  if (isSafe(scene, Footing.tile[player])) {
    const points = rules.landingPoints * world.round +
      Math.floor(rules.secondPoints * Footing.ticks[player] / TICKS_PER_SECOND);
    addScore(world, points);
    world.emit("safe", player, points);
  } else hurt(world, player, { cause: "stood on a live tile", points: rules.missDamage });
  Footing.ticks[player] = 0;
}
