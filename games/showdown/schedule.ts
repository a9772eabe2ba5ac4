import * as kit from "gambit-arcade/kit";
import { burnFuses, dropBombs } from "./bombs.ts";
import { finishRound, setUpRound } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { crashShips, fireProjectiles, landProjectiles, launchShips } from "./ships.ts";
import { fireShot, landShots } from "./shots.ts";

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  spawn("hangar");
  spawn("bombBay");
  spawn("player", kit.heartAt(rules.width / 8, rules.height / 2));
  setUpRound(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  kit.keepTime(world);
  kit.countDown(world);
  kit.fadeInvincibility(world);
  kit.steer(world, player, kit.FULL_STICK, action, rules.heartColumnsPerSecond);
  if (kit.FULL_STICK.isPressed(action)) fireShot(scene);
  launchShips(scene);
  fireProjectiles(scene);
  dropBombs(scene);
  kit.move(world);
  kit.confine(world, player, rules);
  kit.ageLasers(world);
  landShots(scene);
  crashShips(scene);
  landProjectiles(scene);
  burnFuses(scene);
  kit.loseWithoutHealth(world, player);
  finishRound(scene);
}
