import { isPlaying } from "gambit-arcade/kit";
import { beginCommand, finishCommand, isBusy } from "./commands.ts";
import { eat, loseToFate, spendDay, sufferBadDay, sufferMishap, turnCalendar } from "./days.ts";
import type { Scene } from "./scene.ts";

export function start({ rules, spawn }: Scene): void {
  spawn("player", { Health: { points: rules.health }, Supplies: { food: rules.food } });
}

/** One day. A command takes one advance for each of its days. */
export function advance(scene: Scene, action: number): boolean {
  if (!isBusy(scene)) beginCommand(scene, action);
  turnCalendar(scene);
  eat(scene);
  spendDay(scene);
  sufferBadDay(scene);
  sufferMishap(scene);
  loseToFate(scene);
  if (!isPlaying(scene.world)) return false;
  if (isBusy(scene)) return true;
  finishCommand(scene);
  return false;
}
