import * as kit from "gambit-arcade/kit";
import { collectCoins, dropCoins, expireSpecialCoins } from "./coins.ts";
import { finishLevel, setUpLevel } from "./levels.ts";
import type { Scene } from "./scene.ts";
import { fullEnergy, raiseShield, rechargeShield } from "./shield.ts";
import { springTraps, wander } from "./traps.ts";

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  const heart = kit.heartAt(rules.width / 2, rules.height / 2);
  spawn("clock");
  spawn("player", { ...heart, Shield: { energy: fullEnergy(rules) } });
  setUpLevel(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  kit.keepTime(world);
  kit.countDown(world);
  kit.fadeInvincibility(world);
  rechargeShield(scene);
  if (kit.FULL_STICK.isPressed(action)) raiseShield(scene);
  kit.steer(world, player, kit.FULL_STICK, action, rules.heartColumnsPerSecond);
  wander(scene);
  kit.move(world);
  kit.confine(world, player, rules);
  collectCoins(scene);
  springTraps(scene);
  expireSpecialCoins(scene);
  dropCoins(scene);
  finishLevel(scene);
}
