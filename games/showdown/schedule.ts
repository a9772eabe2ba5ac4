import * as kit from "gambit-arcade/kit";
import { burnFuses, dropBombs } from "./bombs.ts";
import { fightFlagship } from "./flagship.ts";
import { steerShips } from "./flight.ts";
import { launchShips } from "./formations.ts";
import { coolGun, pullTrigger } from "./gun.ts";
import { fireProjectiles, landProjectiles } from "./projectiles.ts";
import { finishRound, setUpRound } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { crashShips } from "./ships.ts";
import { ageShots, landShots } from "./shots.ts";

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  spawn("hangar");
  spawn("bombBay");
  spawn("player", {
    ...kit.heartAt(rules.width / 8, rules.height / 2),
    Health: { points: rules.health },
  });
  setUpRound(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  kit.keepTime(world);
  kit.countDown(world);
  kit.fadeInvincibility(world);
  kit.steer(world, player, kit.FULL_STICK, action, rules.heartColumnsPerSecond);
  coolGun(scene);
  if (kit.FULL_STICK.isPressed(action)) pullTrigger(scene);
  launchShips(scene);
  steerShips(scene);
  fireProjectiles(scene);
  dropBombs(scene);
  kit.move(world);
  kit.confine(world, player, rules);
  ageShots(scene);
  landShots(scene);
  fightFlagship(scene);
  crashShips(scene);
  landProjectiles(scene);
  burnFuses(scene);
  kit.loseWithoutHealth(world, player);
  finishRound(scene);
}
