import { confine } from "../../systems/arena.ts";
import { spawnHeart } from "../../systems/heart.ts";
import { move } from "../../systems/movement.ts";
import { enterRound, loseWithoutHealth, nextRound, roundIndex } from "../../systems/rounds.ts";
import { steer, WALKING_STICK } from "../../systems/steering.ts";
import { countDown, keepTime } from "../../systems/timers.ts";
import { dealSafeTiles, electrify, enterPhase, trackFooting } from "./board.ts";
import { ROUNDS } from "./rules.ts";
import { COUNTDOWN, FLASH, MOVE, REVEAL, type Scene } from "./scene.ts";

export function start(scene: Scene): void {
  const { world, rules, arena } = scene;
  world.pools.board.spawn();
  spawnHeart(world, arena.width / 2 + 2, arena.height / 2, rules.health);
  trackFooting(scene);
  enterRound(world, rules.startRound);
  enterPhase(scene, COUNTDOWN, rules.countdownSeconds);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, arena, board, player, Board } = scene;
  keepTime(world);
  countDown(world);
  if (Board.phase[board] === MOVE) {
    steer(world, player, WALKING_STICK, action, rules.heartColumnsPerSecond);
    move(world);
    confine(world, player, arena);
    trackFooting(scene);
  }
  if (world.Timer.ticksLeft[board] === 0) endPhase(scene);
}

function endPhase(scene: Scene): void {
  const { world, rules, board, player, safeTiles, Board } = scene;
  switch (Board.phase[board]) {
    case COUNTDOWN:
      dealSafeTiles(scene);
      return enterPhase(scene, FLASH, rules.flashSeconds[roundIndex(world)]);
    case FLASH:
      return enterPhase(scene, MOVE, rules.moveSeconds);
    case MOVE:
      electrify(scene);
      loseWithoutHealth(world, player);
      return enterPhase(scene, REVEAL, rules.revealSeconds);
    case REVEAL:
      if (!nextRound(world, ROUNDS)) return;
      safeTiles.clear();
      return enterPhase(scene, COUNTDOWN, rules.countdownSeconds);
  }
}
