import * as kit from "gambit-arcade/kit";
import { paddleTop, TOP_SPEED } from "./rules.ts";
import { Armed, Held, type Scene, Wide } from "./scene.ts";

/** The ball is a column wide, so it still counts when its centre is this far past the paddle. */
export const BALL_RADIUS = 0.5;

/** Clears away all but the wall, and puts one ball on a plain paddle. */
export function startLife(scene: Scene): void {
  const { world, player, balls, capsules, shots, Paddle } = scene;
  world.despawnAll(balls, capsules, shots);
  world.remove(player, Armed);
  narrowPaddle(scene);
  Paddle.ball[player] = spawnBall(scene);
  world.add(Paddle.ball[player], Held);
}

export function narrowPaddle({ world, rules, player, Hitbox }: Scene): void {
  world.remove(player, Wide);
  Hitbox.halfWidth[player] = rules.paddleWidth / 2;
}

export function spawnBall({ rules, player, Position, spawn }: Scene): number {
  return spawn("balls", { Position: { x: Position.x[player], y: paddleTop(rules) - 0.25 } });
}

export function serveTicks(scene: Scene): number {
  const ball = scene.held.first;
  return ball ? kit.toTicks(scene.rules.serveSeconds) - scene.Held.ticks[ball] : 0;
}

export function movePaddle(scene: Scene, action: number): void {
  if (action !== 0 || scene.Velocity.x[scene.player] !== 0) slidePaddle(scene, action);
}

function slidePaddle(scene: Scene, action: number): void {
  const { world, rules, player, Position, Velocity, Hitbox } = scene;
  const half = Hitbox.halfWidth[player];
  kit.steer(world, player, kit.PADDLE_STICK, action, rules.paddleColumnsPerSecond);
  Position.x[player] = kit.clamp(Position.x[player] + Velocity.x[player], half, rules.width - half);
}

export function serveBall(scene: Scene, action: number): void {
  if (scene.held.size > 0) carryBall(scene, action);
}

function carryBall(scene: Scene, action: number): void {
  const { world, rules, player, Position } = scene;
  const ball = scene.held.first;
  Position.x[ball] = Position.x[player];
  const isDue = rules.serveSeconds > 0 &&
    ++scene.Held.ticks[ball] >= kit.toTicks(rules.serveSeconds);
  if (!kit.PADDLE_STICK.isPressed(action) && !isDue) return;
  world.remove(ball, Held);
  sendUp(scene, ball, world.random.float(-rules.launchSlant, rules.launchSlant), 0);
}

/** The paddle catches a ball anywhere in its upper half, which forgives a late arrival. */
export function bounceOffPaddle(scene: Scene, ball: number): void {
  const { world, rules, player, Ball, Position, Velocity, Hitbox } = scene;
  if (Position.y[ball] - paddleTop(rules) - Velocity.y[ball] >= 0.5) return;
  const reach = Hitbox.halfWidth[player] + BALL_RADIUS;
  const offset = (Position.x[ball] - Position.x[player]) / reach;
  if (Math.abs(offset) > 1) return;
  const room = rules.width / 2 - Hitbox.halfWidth[player];
  const againstWall = Math.abs(Position.x[player] - rules.width / 2) >= room;
  const spin = againstWall ? 0 : Math.sign(Velocity.x[player]);
  const turn = world.random.float(-rules.randomSlant, rules.randomSlant);
  Position.y[ball] = paddleTop(rules) - 0.01;
  Ball.streak[ball] = 0;
  // Vary the slant after limiting it, or a ball at the limit could repeat one path for ever.
  const most = rules.mostSlant - rules.randomSlant;
  const slant = kit.clamp(offset * rules.edgeSlant + spin * rules.spinSlant, -most, most) + turn;
  sendUp(scene, ball, slant, Math.abs(offset) * rules.edgeBoost + Math.abs(spin) * rules.spinBoost);
  world.emit("return", ball);
}

/** `slant` is the sideways part of a unit vector; the rest of it points up. */
export function sendUp(scene: Scene, ball: number, slant: number, boost: number): void {
  const { world, rules, Velocity } = scene;
  const dx = kit.clamp(slant, -rules.mostSlant, rules.mostSlant);
  const least = kit.inRound(world, rules.ballColumnsPerSecond) * kit.pressure(scene);
  const speed = kit.perTick(Math.min(least, TOP_SPEED) * (1 + boost));
  Velocity.x[ball] = dx * speed;
  Velocity.y[ball] = -Math.sqrt(1 - dx * dx) * speed * kit.ROWS_PER_COLUMN;
}
