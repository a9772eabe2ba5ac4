import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { confine } from "../../systems/arena.ts";
import { setHitbox } from "../../systems/collision.ts";
import { distanceBetween } from "../../systems/heart.ts";
import { place } from "../../systems/movement.ts";
import { roundIndex } from "../../systems/rounds.ts";
import { hitHeart } from "./rounds.ts";
import type { Scene } from "./scene.ts";

const CLEAR_OF_HEART_COLUMNS = 5;

/** Bombs keep out of the left third, so that there is always room to get behind one. */
export function dropBombs({ world, rules, bombBay, player, bombs }: Scene): void {
  const seconds = rules.bombSeconds[roundIndex(world)];
  const { ticksLeft } = world.Timer;
  if (seconds === 0 || ticksLeft[bombBay] > 0 || bombs.entities.length === bombs.capacity) return;
  ticksLeft[bombBay] = toTicks(seconds);
  const bomb = bombs.spawn();
  do place(
    world,
    bomb,
    world.random.int(Math.ceil(rules.width / 3), rules.width - 6) + 0.5,
    0.75,
  ); while (distanceBetween(world, bomb, player) < CLEAR_OF_HEART_COLUMNS);
  setHitbox(world, bomb, 3, 1.5);
  world.Velocity.y[bomb] = rules.bombRowsPerSecond / TICKS_PER_SECOND;
  ticksLeft[bomb] = toTicks(rules.fuseSeconds);
}

/** A bomb comes to rest on the floor, and hurts the heart anywhere when its fuse is gone. */
export function burnFuses(scene: Scene): void {
  const { world, rules, bombs } = scene;
  for (const bomb of bombs.entities) {
    confine(world, bomb, rules);
    if (world.Timer.ticksLeft[bomb] > 0) continue;
    world.emit("blast", bomb);
    bombs.despawn(bomb);
    hitHeart(scene);
  }
}
