import * as kit from "gambit-arcade/kit";
import { serveTicks } from "./paddle.ts";
import { fullLives } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { gunOffset, isArmed } from "./shots.ts";
import { ticksPerRow } from "./wall.ts";
import { drawWall, rowColor } from "./wall_view.ts";

const { blend, BLUE, CYAN, GREEN, GREY, ORANGE, RED, WHITE, YELLOW } = kit.palette;

export const COLOR = BLUE;

const TRAIL_DOTS = 4;
const GUN: kit.Sprite = { small: ["▲"], large: ["╱╲"] };
/** In the order of the gifts. */
const CAPSULES = [
  { name: "MORE", ink: YELLOW, small: ["(M)"], large: ["(MORE)"] },
  { name: "WIDE", ink: GREEN, small: ["(W)"], large: ["(WIDE)"] },
  { name: "LASER", ink: CYAN, small: ["(L)"], large: ["(LASER)"] },
];

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules } = scene;
  const view = kit.drawBattleBox(canvas, frame, rules, COLOR, [
    kit.gauge.round(scene),
    kit.gauge.health(scene, fullLives(scene), "Lives"),
    ...ticksPerRow(scene) > 0 ? [sinkGauge(scene)] : [],
    kit.gauge.time(world.roundTicks),
    kit.gauge.score(scene),
  ]);
  drawWall(scene, view, frame);
  for (const shot of scene.shots) kit.drawLaser(view, frame, world, shot);
  drawCapsules(scene, view);
  drawPaddle(scene, view, frame);
  if (!kit.isLost(world)) drawBalls(scene, view, frame);
  drawCountdowns(scene, view);
  kit.drawEffects(view, frame.events, {
    miss: [RED, 9],
    chip: [GREY, 3],
    blast: [ORANGE, 14],
    gift: ({ value }) => [CAPSULES[value].ink, 5, CAPSULES[value].name],
    block: (
      { y, value },
    ) => [rowColor(scene, y), 6, `+${value}`, value > rules.blockPoints ? YELLOW : WHITE],
  });
}

function sinkGauge(scene: Scene): kit.gauge.Gauge {
  const share = scene.Wall.sinkTicks[scene.wall] / Math.max(1, ticksPerRow(scene));
  return { label: "Sink", text: kit.gauge.meter(1.1 - share, 6), ink: ORANGE };
}

function drawCapsules({ capsules, Capsule, Position }: Scene, view: kit.Viewport): void {
  for (const capsule of capsules) {
    const look = CAPSULES[Capsule.gift[capsule]];
    view.sprite(Position.x[capsule], Position.y[capsule], look, kit.PAPER, look.ink);
  }
}

function drawPaddle(scene: Scene, view: kit.Viewport, frame: kit.Frame): void {
  const { world, player, Hitbox } = scene;
  const struck = !frame.calm && frame.events.some(({ kind, age }) => kind === "return" && age < 5);
  const ink = struck ? blend(RED, WHITE, 0.6) : RED;
  const { x, y } = kit.positionOf(world, player);
  const width = 2 * Hitbox.halfWidth[player];
  if (frame.ascii) view.label(x, y, "=".repeat(width * view.scale), ink);
  else view.rectangle(x, y, width, 0.5, ink);
  if (!isArmed(scene) || !kit.isPlaying(world)) return;
  for (const side of [-1, 1]) view.sprite(x + side * gunOffset(width), y - 0.5, GUN, CYAN);
}

function drawBalls({ world, balls, Velocity }: Scene, view: kit.Viewport, frame: kit.Frame): void {
  for (const ball of balls) {
    const { x, y } = kit.positionOf(world, ball);
    // Its middle can touch the border, which would hide half of it.
    const shownX = kit.clamp(x, 0.5, view.arena.width - 0.5);
    if (frame.ascii) view.sprite(shownX, y, { small: ["O"], large: ["()"] }, WHITE);
    else view.rectangle(shownX, Math.max(y, 0.25), 1, 0.5, WHITE);
    for (let dot = 1; dot <= TRAIL_DOTS; dot++) {
      const ink = blend(COLOR, kit.PAPER, dot / (TRAIL_DOTS + 2));
      view.putBehind(x - 3 * dot * Velocity.x[ball], y - 3 * dot * Velocity.y[ball], "·", ink);
    }
  }
}

function drawCountdowns(scene: Scene, view: kit.Viewport): void {
  const { world, player, Wide, Armed } = scene;
  const countdowns = [
    ["Serve", serveTicks(scene)],
    ["Wide", Wide.ticksLeft[player]],
    ["Laser", Armed.ticksLeft[player]],
  ] as const;
  const text = countdowns.filter(([, ticks]) => ticks > 0)
    .map(([name, ticks]) => `${name} ${Math.ceil(ticks / kit.TICKS_PER_SECOND)}`).join("  ");
  if (text && kit.isPlaying(world)) view.caption(text, WHITE);
}
