import * as kit from "gambit-arcade/kit";
import { attack } from "./attacks.ts";
import { fireWarnings } from "./beams.ts";
import { castSpells, sweepBullets } from "./bullets.ts";
import { fadeChain, meetBullets } from "./graze.ts";
import { moveKnight } from "./knight.ts";
import { promotePawns, pushPawn, takePawns } from "./pawns.ts";
import { endMoves, planMoves, startMoves, touchPieces } from "./pieces.ts";
import { setUpRound, survive, takeHits } from "./rounds.ts";
import { hasChessmen, type Scene } from "./scene.ts";
import { dragTail, slither, wakeSnake } from "./snake.ts";

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  const heart = kit.heartAt(rules.width / 2, rules.height * rules.startDepth);
  spawn("player", { ...heart, Health: { points: rules.health } });
  setUpRound(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  kit.keepTime(world);
  kit.countDown(world);
  kit.fadeInvincibility(world);
  kit.steer(world, player, kit.WALKING_STICK, action, rules.heartColumnsPerSecond);
  attack(scene);
  moveKnight(scene);
  wakeSnake(scene);
  slither(scene);
  fireWarnings(scene);
  moveChessmen(scene);
  kit.move(world);
  kit.confine(world, player, rules);
  kit.ageLasers(world);
  dragTail(scene);
  meetChessmen(scene);
  takeHits(scene);
  kit.loseWithoutHealth(world, player);
  survive(scene);
}

function moveChessmen(scene: Scene): void {
  if (!hasChessmen(scene)) return;
  pushPawn(scene);
  planMoves(scene);
  startMoves(scene);
  endMoves(scene);
  promotePawns(scene);
  castSpells(scene);
}

function meetChessmen(scene: Scene): void {
  if (!hasChessmen(scene)) return;
  sweepBullets(scene);
  fadeChain(scene);
  takePawns(scene);
  meetBullets(scene);
  touchPieces(scene);
}
