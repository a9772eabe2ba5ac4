import { clamp, place, toTicks } from "gambit-arcade/kit";
import { cooldownTicks, warn, warningTicks } from "./beams.ts";
import { OnBoard, type Scene } from "./scene.ts";

const WAYS = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const MOVES = WAYS.flatMap(([x, y]) => [[2 * x + y, 2 * y + x], [2 * x - y, 2 * y - x]]);

/** The knight comes, fires, leaves, and rests. */
export function moveKnight(scene: Scene): void {
  const { world, rules, knight, Timer } = scene;
  if (Timer.ticksLeft[knight] > 0 || !world.exists(knight)) return;
  if (world.has(knight, OnBoard)) {
    world.remove(knight, OnBoard);
    Timer.ticksLeft[knight] = cooldownTicks(scene);
  } else {
    world.add(knight, OnBoard);
    Timer.ticksLeft[knight] = giveCheck(scene) + toTicks(rules.trailSeconds);
  }
}

/** Lands one random move from the heart, and aims along all eight. Returns when they arrive. */
function giveCheck(scene: Scene): number {
  const { world, rules, player, knight } = scene;
  const rows = rules.knightSquareRows;
  const step = ([x, y]: number[], across: number, down: number): number[] => [
    x + across * 2 * rows,
    y + down * rows,
  ];
  const inside = ([x, y]: number[]): number[] => [
    clamp(x, 0, rules.width - 1),
    clamp(y, 0, rules.height - 1),
  ];
  const heart = [Math.floor(world.Position.x[player]), Math.floor(world.Position.y[player])];
  const squares = MOVES.map(([across, down]) => step(heart, across, down))
    .filter((cell) => inside(cell).every((value, axis) => value === cell[axis]));
  const square = squares[world.random.int(0, squares.length - 1)];
  place(world, knight, square[0] + 0.5, square[1] + 0.5);
  world.emit("knight", knight);

  let arrival = 0;
  for (const [across, down] of WAYS) {
    const corner = step(square, 2 * across, 2 * down);
    const turn = warn(scene, square, inside(corner), warningTicks(scene));
    arrival = Math.max(arrival, turn);
    if (inside(corner).some((value, axis) => value !== corner[axis])) continue;
    for (const side of [1, -1]) {
      const end = inside(step(corner, side * down, side * across));
      arrival = Math.max(arrival, warn(scene, corner, end, turn));
    }
  }
  return arrival;
}
