import * as kit from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";

const STICK = kit.FOUR_WAY_STICK;

export function start(scene: Scene): void {
  const { rules, spawn } = scene;
  const Heading = { action: STICK.actions.indexOf("right") };
  spawn("player", { Position: { x: 0, y: rules.rows >> 1 }, Heading });
  growApple(scene);
}

/** One tick. The kit's clocks, timers, grace after a hit, velocities and lasers each need their line. */
export function advance(scene: Scene, action: number): void {
  const { world, rules, player, Timer } = scene;
  kit.keepTime(world);
  kit.countDown(world);
  kit.fadeInvincibility(world);
  kit.move(world);
  kit.ageLasers(world);
  kit.queueTurn(scene, player, action);
  if (Timer.ticksLeft[player] > 0) return;
  Timer.ticksLeft[player] = kit.toTicks(rules.stepSeconds);
  slither(scene);
  eat(scene);
}

function slither(scene: Scene): void {
  const { world, rules, player, tail, spawn, Heading, Piece } = scene;
  const isSideways = (turn: number): boolean =>
    !STICK.dx[turn] !== !STICK.dx[Heading.action[player]];
  const head = kit.positionOf(world, player);
  const next = kit.beside(head, STICK, kit.takeTurn(scene, player, isSideways));
  if (!kit.isOnGrid(rules, next)) return kit.lose(world, "hit the wall");
  for (const piece of tail) if (--Piece.stepsLeft[piece] === 0) world.despawn(piece);
  if (kit.entityAt(world, next, tail)) return kit.lose(world, "bit its own tail");
  spawn("tail", { Position: head, Piece: { stepsLeft: world.score + 2 } });
  kit.place(world, player, next.x, next.y);
}

function eat(scene: Scene): void {
  const { world, rules, player, apple, tail, Piece } = scene;
  if (!kit.entityAt(world, kit.positionOf(world, player), apple)) return;
  kit.addScore(world, 1);
  world.emit("eat", apple);
  world.despawn(apple);
  for (const piece of tail) Piece.stepsLeft[piece]++;
  if (world.score === rules.quota) kit.win(world);
  else growApple(scene);
}

function growApple({ world, rules, player, tail, spawn }: Scene): void {
  const square = kit.freeSquare(world, rules, player, tail);
  if (square) spawn("apple", { Position: square });
  else kit.win(world);
}
