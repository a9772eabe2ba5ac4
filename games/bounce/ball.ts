import { clamp, hurt, inRound, perTick, place, ROWS_PER_COLUMN, toTicks } from "gambit-arcade/kit";
import { paddleTop } from "./rules.ts";
import { Held, type Scene } from "./scene.ts";

/** The ball is a column wide, so it still counts when its centre is this far past the paddle. */
export const BALL_RADIUS = 0.5;

export function holdBall(scene: Scene): void {
  const { world, ball, Ball, Velocity } = scene;
  world.add(ball, Held);
  Ball.streak[ball] = Velocity.x[ball] = Velocity.y[ball] = 0;
  carryBall(scene);
}

export function carryBall({ world, rules, player, held, Position }: Scene): void {
  for (const ball of held.entities) place(world, ball, Position.x[player], paddleTop(rules) - 0.25);
}

export function serveBall(scene: Scene, pressed: boolean): void {
  const { world, rules, held } = scene;
  for (const ball of held.entities) {
    const isDue = rules.serveSeconds > 0 && ++scene.Held.ticks[ball] >= toTicks(rules.serveSeconds);
    if (!pressed && !isDue) continue;
    world.remove(ball, Held);
    sendUp(scene, ball, world.random.float(-rules.launchSlant, rules.launchSlant), 0);
  }
}

export function bounceOffWalls({ rules, flying, Position, Velocity }: Scene): void {
  for (const ball of flying.entities) {
    const x = Position.x[ball];
    if (x < 0 || x > rules.width) {
      Position.x[ball] = x < 0 ? -x : 2 * rules.width - x;
      Velocity.x[ball] *= -1;
    }
    if (Position.y[ball] < 0) {
      Position.y[ball] *= -1;
      Velocity.y[ball] *= -1;
    }
  }
}

/** The paddle catches a ball anywhere in its upper half, which forgives a late arrival. */
export function bounceOffPaddle(scene: Scene): void {
  const { rules, flying, Position, Velocity } = scene;
  for (const ball of flying.entities) {
    const depth = Position.y[ball] - paddleTop(rules);
    if (depth >= 0 && depth - Velocity.y[ball] < 0.5) tryReturn(scene, ball);
  }
}

function tryReturn(scene: Scene, ball: number): void {
  const { world, rules, player, Ball, Position, Velocity, Hitbox } = scene;
  const reach = Hitbox.halfWidth[player] + BALL_RADIUS;
  const offset = (Position.x[ball] - Position.x[player]) / reach;
  if (Math.abs(offset) > 1) return;
  const room = rules.width / 2 - Hitbox.halfWidth[player];
  const againstWall = Math.abs(Position.x[player] - rules.width / 2) >= room;
  const spin = againstWall ? 0 : Math.sign(Velocity.x[player]);
  const turn = world.random.float(-rules.randomSlant, rules.randomSlant);
  Position.y[ball] = paddleTop(rules) - 0.01;
  Ball.streak[ball] = 0;
  // The turn comes after the limit, or a ball at the limit could repeat one path for ever.
  const most = rules.mostSlant - rules.randomSlant;
  const slant = clamp(offset * rules.edgeSlant + spin * rules.spinSlant, -most, most) + turn;
  sendUp(scene, ball, slant, Math.abs(offset) * rules.edgeBoost + Math.abs(spin) * rules.spinBoost);
  world.emit("return", ball);
}

/** `slant` is the sideways part of a unit vector; the rest of it points up. */
function sendUp(
  { world, rules, Velocity }: Scene,
  ball: number,
  slant: number,
  boost: number,
): void {
  const dx = clamp(slant, -rules.mostSlant, rules.mostSlant);
  const speed = perTick(inRound(world, rules.ballColumnsPerSecond) * (1 + boost));
  Velocity.x[ball] = dx * speed;
  Velocity.y[ball] = -Math.sqrt(1 - dx * dx) * speed * ROWS_PER_COLUMN;
}

export function dropMissedBall(scene: Scene): void {
  const { world, rules, player, ball, Position } = scene;
  if (Position.y[ball] < rules.height) return;
  world.emit("miss", ball);
  hurt(world, player, { cause: "missed the ball" });
  holdBall(scene);
}
