import * as kit from "gambit-arcade/kit";
import { dealSafeTiles, electrify, enterPhase, trackFooting } from "./board.ts";
import { arenaOf } from "./rules.ts";
import { COUNTDOWN, FLASH, MOVE, REVEAL, type Scene } from "./scene.ts";

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  const { width, height } = arenaOf(rules);
  spawn("board");
  spawn("player", { ...kit.heartAt(width / 2 + 2, height / 2), Health: { points: rules.health } });
  trackFooting(scene);
  enterPhase(scene, COUNTDOWN, rules.countdownSeconds);
}

export function advance(scene: Scene, action: number): void {
  const { world, board, Board, Timer } = scene;
  kit.keepTime(world);
  kit.countDown(world);
  if (Board.phase[board] === MOVE) walk(scene, action);
  if (Timer.ticksLeft[board] === 0) endPhase(scene);
}

function walk(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  kit.steer(world, player, kit.WALKING_STICK, action, rules.heartColumnsPerSecond);
  kit.move(world);
  kit.confine(world, player, arenaOf(rules));
  trackFooting(scene);
}

function endPhase(scene: Scene): void {
  const { world, rules, board, player, safeTiles, Board } = scene;
  switch (Board.phase[board]) {
    case COUNTDOWN:
      dealSafeTiles(scene);
      return enterPhase(scene, FLASH, kit.inRound(world, rules.flashSeconds));
    case FLASH:
      return enterPhase(scene, MOVE, rules.moveSeconds);
    case MOVE:
      electrify(scene);
      kit.loseWithoutHealth(world, player);
      return enterPhase(scene, REVEAL, rules.revealSeconds);
    case REVEAL:
      if (!kit.nextRound(world, rules)) return;
      world.despawnAll(safeTiles);
      return enterPhase(scene, COUNTDOWN, rules.countdownSeconds);
  }
}
