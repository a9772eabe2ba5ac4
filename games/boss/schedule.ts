import { confine } from "../../systems/arena.ts";
import { fadeInvincibility } from "../../systems/damage.ts";
import { spawnHeart } from "../../systems/heart.ts";
import { ageLasers } from "../../systems/lasers.ts";
import { move } from "../../systems/movement.ts";
import { enterRound, loseWithoutHealth } from "../../systems/rounds.ts";
import { steer, WALKING_STICK } from "../../systems/steering.ts";
import { countDown, keepTime } from "../../systems/timers.ts";
import { attack } from "./attacks.ts";
import { fireWarnings } from "./beams.ts";
import { moveKnight } from "./knight.ts";
import { setUpRound, survive, takeHits } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { dragTail, slither } from "./snake.ts";

export function start(scene: Scene): void {
  const { world, rules } = scene;
  spawnHeart(world, rules.width / 2, rules.height / 2, rules.health);
  enterRound(world, rules.startRound);
  setUpRound(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  keepTime(world);
  countDown(world);
  fadeInvincibility(world);
  steer(world, player, WALKING_STICK, action, rules.heartColumnsPerSecond);
  attack(scene);
  moveKnight(scene);
  slither(scene);
  fireWarnings(scene);
  move(world);
  confine(world, player, rules);
  ageLasers(world);
  dragTail(scene);
  takeHits(scene);
  loseWithoutHealth(world, player);
  survive(scene);
}
