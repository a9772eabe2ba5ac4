import * as kit from "gambit-arcade/kit";
import {
  dealSafeTiles,
  electrify,
  enterPhase,
  mustRetake,
  progress,
  trackFooting,
} from "./board.ts";
import { dealDecoys, dealLiveTiles, springDecoys, touchLiveTiles } from "./live_tiles.ts";
import { dealPath, followPath, setClock } from "./path.ts";
import { arenaOf } from "./rules.ts";
import { COUNTDOWN, FLASH, MOVE, REVEAL, type Scene } from "./scene.ts";
import { paceSparks, retireSparks, sendSparks, touchSparks } from "./sparks.ts";

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  const { width, height } = arenaOf(rules);
  spawn("board");
  spawn("player", {
    ...kit.heartAt(width / 2 + 2, height / 2),
    Health: { points: rules.health },
    Walk: { earlier: scene.world.round - 1 },
  });
  trackFooting(scene);
  enterPhase(scene, COUNTDOWN, rules.countdownSeconds);
}

export function advance(scene: Scene, action: number): void {
  const { world, board, Board, Timer } = scene;
  kit.keepTime(world);
  kit.countDown(world);
  if (Board.phase[board] === MOVE) walk(scene, action);
  if (Timer.ticksLeft[board] === 0 && kit.isPlaying(world)) endPhase(scene);
}

function walk(scene: Scene, action: number): void {
  const { world, rules, board, player, Board } = scene;
  kit.steer(world, player, kit.WALKING_STICK, action, rules.heartColumnsPerSecond);
  kit.move(world);
  kit.confine(world, player, arenaOf(rules));
  trackFooting(scene);
  if (Board.hazardous[board]) meetHazards(scene);
  if (rules.inOrder) followPath(scene);
}

function meetHazards(scene: Scene): void {
  kit.fadeInvincibility(scene.world);
  springDecoys(scene);
  touchLiveTiles(scene);
  touchSparks(scene);
  retireSparks(scene);
  sendSparks(scene);
}

function endPhase(scene: Scene): void {
  const { world, rules, board, Board } = scene;
  switch (Board.phase[board]) {
    case COUNTDOWN:
      deal(scene);
      world.emit("flash", board);
      return enterPhase(scene, FLASH, kit.inRound(world, rules.flashSeconds));
    case FLASH:
      return enterPhase(scene, MOVE, Board.moveSeconds[board]);
    case MOVE:
      return electrify(scene);
    case REVEAL:
      return endRound(scene);
  }
}

function deal(scene: Scene): void {
  const { rules, board, liveTiles, decoys, Board } = scene;
  if (rules.inOrder) dealPath(scene);
  else dealSafeTiles(scene);
  dealDecoys(scene);
  dealLiveTiles(scene);
  setClock(scene);
  paceSparks(scene);
  Board.hazardous[board] = Number(liveTiles.size + decoys.size + Board.sparkTicks[board] > 0);
}

function endRound(scene: Scene): void {
  const { world, rules, player, safeTiles, liveTiles, decoys, Walk } = scene;
  if (!mustRetake(scene)) {
    if (!kit.nextRound(world, rules)) return;
    Walk.earlier[player] = progress(scene);
    Walk.paid[player] = 0;
  }
  Walk.steps[player] = 0;
  world.despawnAll(safeTiles, liveTiles, decoys);
  enterPhase(scene, COUNTDOWN, rules.countdownSeconds);
}
