import { confine } from "../../systems/arena.ts";
import { fadeInvincibility } from "../../systems/damage.ts";
import { spawnHeart } from "../../systems/heart.ts";
import { ageLasers } from "../../systems/lasers.ts";
import { move } from "../../systems/movement.ts";
import { enterRound, loseWithoutHealth } from "../../systems/rounds.ts";
import { FULL_STICK, steer } from "../../systems/steering.ts";
import { countDown, keepTime } from "../../systems/timers.ts";
import { burnFuses, dropBombs } from "./bombs.ts";
import { finishRound, setUpRound } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { crashShips, fireProjectiles, landProjectiles, launchShips } from "./ships.ts";
import { fireShot, landShots } from "./shots.ts";

export function start(scene: Scene): void {
  const { world, rules } = scene;
  world.pools.hangar.spawn();
  world.pools.bombBay.spawn();
  spawnHeart(world, rules.width / 8, rules.height / 2, rules.health);
  enterRound(world, rules.startRound);
  setUpRound(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  keepTime(world);
  countDown(world);
  fadeInvincibility(world);
  steer(world, player, FULL_STICK, action, rules.heartColumnsPerSecond);
  if (FULL_STICK.isPressed(action)) fireShot(scene);
  launchShips(scene);
  fireProjectiles(scene);
  dropBombs(scene);
  move(world);
  confine(world, player, rules);
  ageLasers(world);
  landShots(scene);
  crashShips(scene);
  landProjectiles(scene);
  burnFuses(scene);
  loseWithoutHealth(world, player);
  finishRound(scene);
}
