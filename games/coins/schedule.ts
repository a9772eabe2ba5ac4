import { confine } from "../../systems/arena.ts";
import { fadeInvincibility } from "../../systems/damage.ts";
import { spawnHeart } from "../../systems/heart.ts";
import { move } from "../../systems/movement.ts";
import { enterRound } from "../../systems/rounds.ts";
import { FULL_STICK, steer } from "../../systems/steering.ts";
import { countDown, keepTime } from "../../systems/timers.ts";
import { collectCoins, dropCoins, expireSpecialCoins } from "./coins.ts";
import { finishLevel, setUpLevel } from "./levels.ts";
import type { Scene } from "./scene.ts";
import { fullEnergy, raiseShield, rechargeShield } from "./shield.ts";
import { springTraps, wander } from "./traps.ts";

export function start(scene: Scene): void {
  const { world, rules, player, Shield } = scene;
  world.pools.clock.spawn();
  spawnHeart(world, rules.width / 2, rules.height / 2, 1);
  Shield.energy[player] = fullEnergy(rules);
  enterRound(world, rules.startRound);
  setUpLevel(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  keepTime(world);
  countDown(world);
  fadeInvincibility(world);
  rechargeShield(scene);
  if (FULL_STICK.isPressed(action)) raiseShield(scene);
  steer(world, player, FULL_STICK, action, rules.heartColumnsPerSecond);
  wander(scene);
  move(world);
  confine(world, player, rules);
  collectCoins(scene);
  springTraps(scene);
  expireSpecialCoins(scene);
  dropCoins(scene);
  finishLevel(scene);
}
