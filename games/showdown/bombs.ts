import { box, clearOf, confine, inRound, perTick, toTicks } from "gambit-arcade/kit";
import { hitHeart, isFlagshipDue } from "./rounds.ts";
import type { Scene } from "./scene.ts";

const CLEAR_OF_HEART_COLUMNS = 5;

export function dropBombs(scene: Scene): void {
  if (scene.Timer.ticksLeft[scene.bombBay] === 0) dropBomb(scene);
}

/** Bombs keep out of the left third, so that there is always room to get behind one. */
function dropBomb(scene: Scene): void {
  const { world, rules, bombBay, player, bombs, spawn, Timer } = scene;
  const seconds = inRound(world, rules.bombSeconds);
  if (seconds === 0 || bombs.size === rules.mostBombs || isFlagshipDue(scene)) return;
  Timer.ticksLeft[bombBay] = toTicks(seconds);
  const anyColumn = (): number =>
    world.random.int(Math.ceil(rules.width / 3), rules.width - 6) + 0.5;
  spawn("bombs", {
    Position: clearOf(world, player, CLEAR_OF_HEART_COLUMNS, () => ({ x: anyColumn(), y: 0.75 })),
    Velocity: { y: perTick(rules.bombRowsPerSecond) },
    Hitbox: box(3, 1.5),
    Timer: { ticksLeft: toTicks(rules.fuseSeconds) },
  });
}

/** A bomb comes to rest on the floor, and hurts the heart anywhere when its fuse is gone. */
export function burnFuses(scene: Scene): void {
  const { world, rules, bombs } = scene;
  for (const bomb of bombs) {
    confine(world, bomb, rules);
    if (world.Timer.ticksLeft[bomb] === 0) explode(scene, bomb);
  }
}

function explode(scene: Scene, bomb: number): void {
  scene.world.emit("blast", bomb);
  scene.world.despawn(bomb);
  hitHeart(scene, "let a bomb explode");
}
