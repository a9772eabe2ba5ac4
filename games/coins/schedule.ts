import * as kit from "gambit-arcade/kit";
import { runDownChain } from "./chain.ts";
import { collectCoins, dropCoins, expireCoins } from "./coins.ts";
import { sweep } from "./fence.ts";
import { runIntoStalkers, springTraps } from "./hits.ts";
import { hunt, layHunter, smashHunters } from "./hunters.ts";
import { finishLevel, setUpLevel } from "./levels.ts";
import type { Scene } from "./scene.ts";
import { fullEnergy, raiseShield, rechargeShield } from "./shield.ts";
import { turnAtWalls, wakeSleepers, wander } from "./traps.ts";

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  const heart = kit.heartAt(rules.width / 2, rules.height / 2);
  spawn("clock");
  const Health = rules.lives > 0 && { points: rules.lives };
  spawn("player", { ...heart, Health, Shield: { energy: fullEnergy(rules) } });
  setUpLevel(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  kit.keepTime(world);
  kit.countDown(world);
  kit.fadeInvincibility(world);
  runDownChain(scene);
  rechargeShield(scene);
  if (kit.FULL_STICK.isPressed(action)) raiseShield(scene);
  kit.steer(world, player, kit.FULL_STICK, action, rules.heartColumnsPerSecond);
  wander(scene);
  stalk(scene);
  turnAtWalls(scene);
  kit.move(world);
  kit.confine(world, player, rules);
  collectCoins(scene);
  meetStalkers(scene);
  springTraps(scene);
  expireCoins(scene);
  dropCoins(scene);
  layHunter(scene);
  finishLevel(scene);
}

function stalk(scene: Scene): void {
  if (scene.stalkers.size === 0) return;
  wakeSleepers(scene);
  hunt(scene);
  sweep(scene);
}

function meetStalkers(scene: Scene): void {
  if (scene.stalkers.size === 0) return;
  smashHunters(scene);
  runIntoStalkers(scene);
}
