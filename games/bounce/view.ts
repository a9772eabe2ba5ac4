import * as kit from "gambit-arcade/kit";
import { drawBalls } from "./ball_view.ts";
import { drawClearance } from "./ending.ts";
import { serveTicks } from "./paddle.ts";
import { fullLives } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { gunOffset, isArmed } from "./shots.ts";
import { ticksPerRow } from "./wall.ts";
import { drawWall, rowColor } from "./wall_view.ts";

const { blend, BLUE, CYAN, GREEN, GREY, ORANGE, RED, WHITE, YELLOW } = kit.palette;

export const COLOR = BLUE;

const GUN: kit.Sprite = { small: ["▲"], large: ["╱╲"] };
/** In the order of the gifts. */
const CAPSULES = [
  { name: "MORE", ink: YELLOW, small: ["(M)"], large: ["(MORE)"] },
  { name: "WIDE", ink: GREEN, small: ["(W)"], large: ["(WIDE)"] },
  { name: "LASER", ink: CYAN, small: ["(L)"], large: ["(LASER)"] },
];

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules } = scene;
  // The menu's preview has no room for it.
  const showsPar = !frame.observed && rules.parSeconds * rules.secondPoints > 0 &&
    canvas.width >= kit.SCREEN.width * canvas.scale;
  const view = kit.drawBattleBox(canvas, frame, rules, COLOR, [
    kit.gauge.round(scene),
    kit.gauge.health(scene, fullLives(scene), "Lives"),
    ...ticksPerRow(scene) > 0 ? [sinkGauge(scene)] : [],
    kit.gauge.time(world.roundTicks),
    ...showsPar ? [parGauge(scene)] : [],
    kit.gauge.score(scene, frame),
  ]);
  const { ending } = frame;
  if (ending?.won) drawClearance(scene, view, frame, ending.share);
  else if (!frame.betweenRounds) drawRound(scene, view, frame);
  if (ending?.won === false) {
    const paddle = kit.finale.piecesOf(view, (sheet) => drawPaddle(scene, sheet, frame));
    kit.finale.shatter(view, paddle, kit.positionOf(world, scene.player), 8, ending.share);
  } else drawPaddle(scene, view, frame);
  if (!kit.isLost(world) && !ending && !frame.betweenRounds) drawBalls(scene, view, frame);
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

function drawRound(scene: Scene, view: kit.Viewport, frame: kit.Frame): void {
  drawWall(scene, view, frame);
  for (const shot of scene.shots) kit.drawLaser(view, frame, scene.world, shot);
  drawCapsules(scene, view);
  drawCountdowns(scene, view);
}

function parGauge({ world, rules }: Scene): kit.gauge.Gauge {
  const ticks = kit.toTicks(rules.parSeconds);
  return { ...kit.gauge.time(ticks, world.roundTicks < ticks ? GREEN : GREY), label: "Par" };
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
  view.markPlayer(x, y, width);
  if (frame.ascii) view.label(x, y, "=".repeat(width * view.scale), ink);
  else view.rectangle(x, y, width, 0.5, ink);
  if (!isArmed(scene) || !kit.isPlaying(world)) return;
  for (const side of [-1, 1]) view.sprite(x + side * gunOffset(width), y - 0.5, GUN, CYAN);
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
