import { isPlaying } from "../../systems/rounds.ts";
import { beginCommand, finishCommand, isBusy } from "./commands.ts";
import { eat, loseToFate, spendDay, sufferBadDay, sufferMishap, turnCalendar } from "./days.ts";
import type { Scene } from "./scene.ts";

export function start({ world, rules, Supplies }: Scene): void {
  const wagon = world.pools.wagon.spawn();
  world.Health.points[wagon] = rules.health;
  Supplies.food[wagon] = rules.food;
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
