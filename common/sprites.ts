import { PAPER } from "../engine/canvas.ts";
import type { Frame } from "../engine/presentation.ts";
import type { World } from "../ecs/world.ts";
import { clamp } from "../systems/arena.ts";
import { headTicks, tailTicks } from "../systems/lasers.ts";
import { positionOf } from "../systems/movement.ts";
import { during, noise } from "./finale.ts";
import { blend, CYAN, GHOST, RED, WHITE } from "./palette.ts";
import type { Viewport } from "./viewport.ts";

const LASER_HEAD = blend(CYAN, WHITE, 0.7);
const LASER_END = blend(CYAN, PAPER, 0.35);
const CORE_PAPER = blend(RED, PAPER, 0.35);

const HEART = [" ## ## ", "#######", " ##### ", "   #   "];
const HOLLOW_HEART = ["### ###", "#  #  #", " #   # ", "   #   "];
const GHOST_HEART = [" ## ## ", "#  #  #", " #   # ", "   #   "];
const BROKEN_HEART = [" ##   ## ", "####  ###", " ##  ### ", "   #  #  "];
const BROKEN_ASCII_HEART = { small: ["&"], large: ["@@/ @", " @ /@"] };
const ASCII_GHOST = { small: ["g"], large: [":::", " : "] };
const ASCII_HEART = { small: ["@"], large: ["@@@", "\\@/"] };
const HURT_ASCII_HEART = { small: ["&"], large: ["&&&", "\\&/"] };

/** The avatar. While it is invincible it is hollow, and blinks unless the frame is calm. */
export function drawHeart(view: Viewport, frame: Frame, world: World, heart: number): void {
  const invincibleTicks = frame.ending ? 0 : world.Invincible.ticksLeft[heart];
  const bright = !frame.calm && invincibleTicks % 20 >= 10;
  const { x: middle, y } = positionOf(world, heart);
  // The large heart is wider than its Hitbox, so beside a wall it is drawn further in.
  const x = view.scale === 1 ? middle : clamp(middle, 1, view.arena.width - 1);
  view.markPlayer(x, y, 2);
  if (frame.ending?.won === false) return drawBrokenHeart(view, frame, x, y, frame.ending.share);
  const hurt = invincibleTicks > 0;
  const glow = blend(RED, PAPER, bright ? 0.3 : 0.65);
  if (view.scale === 1) {
    view.put(x, y, hurt ? "♡" : "♥", hurt ? WHITE : RED, hurt ? glow : undefined);
  } else if (frame.ascii) {
    view.sprite(x, y, hurt ? HURT_ASCII_HEART : ASCII_HEART, hurt ? WHITE : RED);
  } else view.pixels(x, y, hurt ? HOLLOW_HEART : HEART, hurt && bright ? WHITE : RED);
}

/**
 * The one cell of the heart that can be hit. Draw the heart under whatever can hurt it, and this on
 * top. On the small screen it is the whole heart.
 */
export function drawCore(view: Viewport, frame: Frame, world: World, heart: number): void {
  if (view.scale === 1 || frame.ending) return drawHeart(view, frame, world, heart);
  const { x, y } = positionOf(world, heart);
  view.put(x, y, frame.ascii ? "+" : "◆", WHITE, CORE_PAPER);
}

/** It cracks in two, and its shards fall. */
function drawBrokenHeart(view: Viewport, frame: Frame, x: number, y: number, share: number): void {
  const flight = during(share, 0.25, 1);
  const ink = flight > 0 ? RED : WHITE;
  if (view.scale === 1) view.put(x, y, "♡", WHITE, CORE_PAPER);
  else if (frame.ascii) view.sprite(x, y, BROKEN_ASCII_HEART, ink);
  else view.pixels(x, y, BROKEN_HEART, ink);
  for (let shard = 0; shard < 16 * view.scale && flight > 0 && flight < 1; shard++) {
    const across = 26 * (noise(shard, 0) - 0.5) * flight;
    const down = (14 * flight - 12 * noise(shard, 1)) * flight;
    view.putBehind(x + across, y + down, "▘▗▝▖"[shard % 4], RED);
  }
}

/** The rival's heart or paddle, if there is one. Without colour it must not look like a hurt heart. */
export function drawGhost(view: Viewport, { ghost, ascii, colorless }: Frame): void {
  if (!ghost) return;
  const { x, y, width } = ghost;
  if (width > 1) view.label(x, y, "╌".repeat(width * view.scale), GHOST);
  else if (ascii || colorless) view.sprite(x, y, ASCII_GHOST, GHOST);
  else if (view.scale === 1) view.put(x, y, "♡", GHOST);
  else view.pixels(x, y, GHOST_HEART, GHOST);
}

/** The burning part of a laser, bright at its head and dimmer along its trail. */
export function drawLaser(view: Viewport, frame: Frame, world: World, laser: number): void {
  const { Position, Velocity, Laser } = world;
  const vx = Velocity.x[laser];
  const vy = Velocity.y[laser];
  const head = headTicks(world, laser);
  const ticksPerDot = 0.5 * view.step / Math.max(Math.abs(vx), Math.abs(vy), 0.01);
  const stroke = vy === 0 ? "=" : vx === 0 ? "|" : vx * vy > 0 ? "\\" : "/";
  for (let back = tailTicks(world, laser); back >= head; back -= ticksPerDot) {
    const x = Position.x[laser] - vx * back;
    const y = Position.y[laser] - vy * back;
    const ink = back < 2 * view.scale * ticksPerDot
      ? LASER_HEAD
      : back > 0.66 * Laser.trailTicks[laser]
      ? LASER_END
      : CYAN;
    if (frame.ascii) view.put(x, y, stroke, ink);
    else view.dot(x, y, ink);
  }
}
