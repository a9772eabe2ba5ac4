import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { clamp, ROWS_PER_COLUMN } from "../../systems/arena.ts";
import { place } from "../../systems/movement.ts";
import type { Scene } from "./scene.ts";

/** Closer than this is there: a sum of steps is not exact. */
const ARRIVED = 1e-6;

/** It lies in the corner furthest from the heart until it wakes. */
export function releaseSnake({ world, rules, player, Target }: Scene): void {
  const snake = world.pools.snake.spawn();
  Target.x[snake] = world.Position.x[player] < rules.width / 2 ? rules.width - 1.5 : 1.5;
  Target.y[snake] = world.Position.y[player] < rules.height / 2 ? rules.height - 0.5 : 0.5;
  place(world, snake, Target.x[snake], Target.y[snake]);
  world.Timer.ticksLeft[snake] = toTicks(rules.snakeWakeSeconds);
}

export function isSnakeAwake({ world, snake }: Scene): boolean {
  return world.pools.snake.has(snake) && world.Timer.ticksLeft[snake] === 0;
}

/** It goes across and then up or down to where the heart was, and only there looks again. */
export function slither(scene: Scene): void {
  if (!isSnakeAwake(scene)) return;
  const { world: { Position, Velocity }, rules, player, snake, Target } = scene;
  const speed = rules.snakeColumnsPerSecond / TICKS_PER_SECOND;
  const across = Target.x[snake] - Position.x[snake];
  const down = Target.y[snake] - Position.y[snake];
  Velocity.x[snake] = Velocity.y[snake] = 0;
  if (Math.abs(across) > ARRIVED) Velocity.x[snake] = clamp(across, -speed, speed);
  else if (Math.abs(down) > ARRIVED) {
    Velocity.y[snake] = clamp(down, -speed * ROWS_PER_COLUMN, speed * ROWS_PER_COLUMN);
  } else {
    Target.x[snake] = Math.floor(Position.x[player]) + 0.5;
    Target.y[snake] = Math.floor(Position.y[player]) + 0.5;
  }
}

/** Each cell that the head has just left is tail for a while. Run it after `move`. */
export function dragTail({ world, rules, snake, tail }: Scene): void {
  const { Position, Velocity, Timer } = world;
  for (const cell of tail.entities) if (Timer.ticksLeft[cell] === 0) tail.despawn(cell);
  const column = Math.floor(Position.x[snake] - Velocity.x[snake]);
  const row = Math.floor(Position.y[snake] - Velocity.y[snake]);
  if (column === Math.floor(Position.x[snake]) && row === Math.floor(Position.y[snake])) return;
  const cell = tail.spawn();
  place(world, cell, column + 0.5, row + 0.5);
  Timer.ticksLeft[cell] = toTicks(rules.snakeTailSeconds);
}
