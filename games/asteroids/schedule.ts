import { ageLasers, countDown, keepTime, loseWithoutHealth, move } from "gambit-arcade/kit";
import { buildField, descend, winWhenClear } from "./field.ts";
import { FIRE, LEFT, RIGHT } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { fireLaser, isFiring, launchShip, slideShip, strikeAsteroid } from "./ship.ts";

export function start(scene: Scene): void {
  buildField(scene);
  launchShip(scene);
  winWhenClear(scene);
}

/** A shot takes one advance for each cell that it enters. Time passes once it is over. */
export function advance(scene: Scene, action: number): boolean {
  const { world, player } = scene;
  if (action === LEFT) slideShip(scene, -1);
  if (action === RIGHT) slideShip(scene, 1);
  if (action === FIRE && !isFiring(scene)) fireLaser(scene);
  move(world);
  ageLasers(world);
  strikeAsteroid(scene);
  if (isFiring(scene)) return true;

  keepTime(world);
  countDown(world);
  descend(scene);
  loseWithoutHealth(world, player);
  winWhenClear(scene);
  return false;
}
