import {
  clamp,
  despawnDue,
  middleOfCell,
  perTick,
  ROWS_PER_COLUMN,
  toTicks,
} from "gambit-arcade/kit";
import { Asleep, type Scene } from "./scene.ts";

/** A distance below this counts as 0, since a sum of steps is not exact. */
const ARRIVED = 1e-6;

/** It lies in the corner furthest from the heart until it wakes. */
export function releaseSnake({ rules, player, spawn, Position }: Scene): void {
  const x = Position.x[player] < rules.width / 2 ? rules.width - 1.5 : 1.5;
  const y = Position.y[player] < rules.height / 2 ? rules.height - 0.5 : 0.5;
  const Timer = { ticksLeft: toTicks(rules.snakeWakeSeconds) };
  spawn("snake", { Position: { x, y }, Target: { x, y }, Timer, Asleep: true });
}

export function wakeSnake({ world, sleeping, Timer }: Scene): void {
  for (const snake of sleeping) {
    if (Timer.ticksLeft[snake] === 0) world.remove(snake, Asleep);
  }
}

/** It goes across and then up or down to where the heart was, and only there looks again. */
export function slither({ rules, player, hunting, Position, Velocity, Target }: Scene): void {
  const speed = perTick(rules.snakeColumnsPerSecond);
  for (const snake of hunting) {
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
}

/** Each cell that the head has just left is tail for a while. Run it after `move`. */
export function dragTail(scene: Scene): void {
  const { world, rules, hunting, tail, spawn, Position, Velocity } = scene;
  despawnDue(world, tail);
  for (const snake of hunting) {
    const column = Math.floor(Position.x[snake] - Velocity.x[snake]);
    const row = Math.floor(Position.y[snake] - Velocity.y[snake]);
    if (column === Math.floor(Position.x[snake]) && row === Math.floor(Position.y[snake])) continue;
    const ticksLeft = toTicks(rules.snakeTailSeconds);
    spawn("tail", { Position: middleOfCell(column, row), Timer: { ticksLeft } });
  }
}
