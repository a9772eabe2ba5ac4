import { TICKS_PER_SECOND } from "../../ecs/runner.ts";
import { clamp, ROWS_PER_COLUMN } from "../../systems/arena.ts";
import { hurt } from "../../systems/damage.ts";
import { place } from "../../systems/movement.ts";
import { roundIndex } from "../../systems/rounds.ts";
import { paddleTop } from "./rules.ts";
import type { Scene } from "./scene.ts";

/** The ball is a column wide, so it still counts when its centre is this far past the paddle. */
export const BALL_RADIUS = 0.5;

export function holdBall(scene: Scene): void {
  const { world, ball, Ball } = scene;
  Ball.held[ball] = 1;
  Ball.streak[ball] = 0;
  world.Velocity.x[ball] = world.Velocity.y[ball] = 0;
  carryBall(scene);
}

export function carryBall({ world, rules, player, ball }: Scene): void {
  place(world, ball, world.Position.x[player], paddleTop(rules) - 0.25);
}

export function launchBall(scene: Scene): void {
  const { world, rules, ball, Ball } = scene;
  Ball.held[ball] = 0;
  sendUp(scene, world.random.float(-rules.launchSlant, rules.launchSlant), 0);
}

export function bounceOffWalls({ world, rules, ball }: Scene): void {
  const { Position, Velocity } = world;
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

/** The paddle catches a ball anywhere in its upper half, which forgives a late arrival. */
export function bounceOffPaddle(scene: Scene): void {
  const { Position, Velocity } = scene.world;
  const depth = Position.y[scene.ball] - paddleTop(scene.rules);
  if (depth >= 0 && depth - Velocity.y[scene.ball] < 0.5) tryReturn(scene);
}

function tryReturn(scene: Scene): void {
  const { world, rules, player, ball, Ball } = scene;
  const { Position, Velocity, Hitbox } = world;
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
  sendUp(
    scene,
    clamp(offset * rules.edgeSlant + spin * rules.spinSlant, -most, most) + turn,
    Math.abs(offset) * rules.edgeBoost + Math.abs(spin) * rules.spinBoost,
  );
  world.emit("return", ball);
}

/** `slant` is the sideways part of a unit vector; the rest of it points up. */
function sendUp({ world, rules, ball }: Scene, slant: number, boost: number): void {
  const dx = clamp(slant, -rules.mostSlant, rules.mostSlant);
  const speed = rules.ballColumnsPerSecond[roundIndex(world)] * (1 + boost) / TICKS_PER_SECOND;
  world.Velocity.x[ball] = dx * speed;
  world.Velocity.y[ball] = -Math.sqrt(1 - dx * dx) * speed * ROWS_PER_COLUMN;
}

/** Takes a life for a ball that has left the arena. */
export function dropMissedBall(scene: Scene): void {
  const { world, rules, player, ball } = scene;
  if (world.Position.y[ball] < rules.height) return;
  world.emit("miss", ball);
  hurt(world, player, 1, 0);
  holdBall(scene);
}
