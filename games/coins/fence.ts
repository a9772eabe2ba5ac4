// The fence is as tall as the arena and sweeps all of it, so only the shield gets through.
import * as kit from "gambit-arcade/kit";
import { Asleep, type Scene } from "./scene.ts";

export function buildFence(scene: Scene): void {
  const { world, rules, player, spawn } = scene;
  if (kit.inRound(world, rules.fenceRestSeconds) === 0) return;
  const fence = spawn("fences", { Hitbox: kit.box(1, rules.height) });
  restAtWall(scene, fence, world.Position.x[player] > rules.width / 2);
}

export function sweep(scene: Scene): void {
  const { rules, awakeFences, Position, Velocity } = scene;
  for (const fence of awakeFences) {
    const x = Position.x[fence];
    Velocity.x[fence] ||= kit.perTick(rules.fenceColumnsPerSecond) * (x < 1 ? 1 : -1);
    const next = x + Velocity.x[fence];
    if (next < 0 || next > rules.width) restAtWall(scene, fence, next < 0);
  }
}

function restAtWall({ world, rules, Velocity, Timer }: Scene, fence: number, left: boolean): void {
  kit.place(world, fence, left ? 0.5 : rules.width - 0.5, rules.height / 2);
  Velocity.x[fence] = 0;
  Timer.ticksLeft[fence] = kit.toTicks(kit.inRound(world, rules.fenceRestSeconds));
  world.add(fence, Asleep);
}
