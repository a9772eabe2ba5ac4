import * as kit from "gambit-arcade/kit";
import { hitHeart } from "./rounds.ts";
import { Diving, type Scene } from "./scene.ts";

export const SHIP_WIDTH = 4;
/** With its wings. In a terminal that reports no key releases, a single row would be too hard to aim at. */
export const SHIP_HEIGHT = 3;
/** No ship appears or fires nearer to the heart than this, so there is time to see it coming. */
export const FAIR_COLUMNS = 10;

/** A ship hurts when it rams the heart, and when it gets past to the left edge, unless in a dive. */
export function crashShips(scene: Scene): void {
  const { world, ships, Position } = scene;
  for (const ship of ships) {
    const rams = touchesHeart(scene, ship);
    if (!rams && Position.x[ship] > SHIP_WIDTH / 2) continue;
    if (rams || !world.has(ship, Diving)) crash(scene, ship, rams);
    world.despawn(ship);
  }
}

function crash(scene: Scene, ship: number, rams: boolean): void {
  const rammer = scene.world.has(ship, Diving) ? "diver" : "ship";
  scene.world.emit("crash", ship);
  hitHeart(scene, rams ? `rammed by a ${rammer}` : "let a ship past");
}

/** The heart is drawn in one cell, so it meets a ship only on the rows that the ship fills. */
export function touchesHeart({ world, player, Position, Hitbox }: Scene, ship: number): boolean {
  return Math.abs(Position.y[ship] - Position.y[player]) < Hitbox.halfHeight[ship] &&
    kit.overlaps(world, ship, player);
}
