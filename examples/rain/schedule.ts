import * as kit from "gambit-arcade/kit";
import { Golden, type Scene } from "./scene.ts";

export function start({ rules, spawn }: Scene): void {
  const heart = kit.heartAt(rules.width / 2, rules.height - 1);
  spawn("cloud");
  spawn("player", { ...heart, Health: { points: rules.health } });
}

/** One tick. The kit's clocks, timers, grace after a hit, velocities and lasers each need their line. */
export function advance(scene: Scene, action: number): void {
  const { world, rules, player } = scene;
  kit.keepTime(world);
  kit.countDown(world);
  kit.fadeInvincibility(world);
  kit.steer(world, player, kit.PADDLE_STICK, action, rules.heartColumnsPerSecond);
  releaseDrop(scene);
  kit.move(world);
  kit.ageLasers(world);
  kit.confine(world, player, rules);
  catchDrops(scene);
  missDrops(scene);
  kit.loseWithoutHealth(world, player);
  if (world.score >= rules.quota) kit.win(world);
}

function releaseDrop({ world, rules, cloud, drops, spawn, Timer }: Scene): void {
  if (Timer.ticksLeft[cloud] > 0 || drops.size === rules.mostDrops) return;
  Timer.ticksLeft[cloud] = kit.toTicks(rules.dropSeconds);
  spawn("drops", {
    Position: { x: world.random.float(0, rules.width), y: 0 },
    Velocity: { y: kit.perTick(rules.dropRowsPerSecond) },
    Hitbox: kit.box(3, 1),
    Golden: world.random.chance(rules.goldenChance),
  });
}

function catchDrops({ world, player, drops }: Scene): void {
  for (const drop of drops) {
    if (!kit.overlaps(world, drop, player)) continue;
    const points = world.has(drop, Golden) ? 5 : 1;
    kit.addScore(world, points);
    world.emit("catch", drop, points);
    world.despawn(drop);
  }
}

function missDrops({ world, rules, player, drops, Position }: Scene): void {
  for (const drop of drops) {
    if (Position.y[drop] < rules.height) continue;
    kit.hurt(world, player, { cause: "missed a drop" });
    world.despawn(drop);
  }
}
