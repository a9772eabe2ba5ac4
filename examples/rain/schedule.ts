import { TICKS_PER_SECOND } from "../../ecs/runner.ts";
import { GAME } from "../../ecs/world.ts";
import { confine } from "../../systems/arena.ts";
import { overlaps, setHitbox } from "../../systems/collision.ts";
import { hurt } from "../../systems/damage.ts";
import { spawnHeart } from "../../systems/heart.ts";
import { move, place } from "../../systems/movement.ts";
import { addScore, loseWithoutHealth, win } from "../../systems/rounds.ts";
import { PADDLE_STICK, steer } from "../../systems/steering.ts";
import type { Scene } from "./scene.ts";

export function start(scene: Scene): void {
  const { world, rules } = scene;
  spawnHeart(world, rules.width / 2, rules.height - 1, rules.health);
  setHitbox(world, world.pools.drop.spawn(), 3, 1);
  releaseDrop(scene);
}

export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  steer(world, player, PADDLE_STICK, action, rules.heartColumnsPerSecond);
  move(world);
  confine(world, player, rules);
  landDrop(scene);
  loseWithoutHealth(world, player);
  if (world.Progress.score[GAME] === rules.quota) win(world);
}

function releaseDrop({ world, rules, drop }: Scene): void {
  place(world, drop, world.random.float(0, rules.width), 0);
  world.Velocity.y[drop] = rules.dropRowsPerSecond / TICKS_PER_SECOND;
}

function landDrop(scene: Scene): void {
  const { world, rules, player, drop } = scene;
  if (overlaps(world, drop, player)) {
    addScore(world, 1);
    world.emit("catch", drop);
  } else if (world.Position.y[drop] >= rules.height) hurt(world, player, 1, 0);
  else return;
  releaseDrop(scene);
}
