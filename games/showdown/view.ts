import type { Canvas } from "../../engine/canvas.ts";
import { mix } from "../../ecs/hash.ts";
import type { Frame } from "../../engine/presentation.ts";
import { TICKS_PER_SECOND } from "../../ecs/runner.ts";
import { GAME } from "../../ecs/world.ts";
import * as box from "../common/battle_box.ts";
import { drawBurst, drawRisingText } from "../common/effects.ts";
import * as palette from "../common/palette.ts";
import { drawHeart, drawLaser } from "../common/sprites.ts";
import type { Viewport } from "../common/viewport.ts";
import { ROUNDS } from "./rules.ts";
import type { Scene } from "./scene.ts";

const { CYAN, ORANGE, PINK, RED, SHADOW, VIOLET, WHITE, YELLOW } = palette;

export const COLOR = PINK;

const SHIP = ["  ▄▀", "◀██═", "  ▀▄"];
const STARS = 24;
/** A ship this near to the left edge turns red. */
const ALARM_COLUMNS = 18;

export function draw(scene: Scene, canvas: Canvas, frame: Frame): void {
  const { world, rules, player, shots, Tally } = scene;
  const view = box.drawBattleBox(canvas, frame, rules, COLOR, [
    box.roundGauge(world, ROUNDS),
    box.healthGauge("HP", world.Health.points[player], rules.health),
    box.timeGauge(world.Progress.roundTicks[GAME]),
    box.scoreGauge(world),
  ]);
  const points = Tally.points[player];
  const tally = `${points}/${rules.roundPoints}`.padStart(9);
  view.caption(`${box.meter(points / rules.roundPoints, 20)} ${tally}`, CYAN);
  for (const shot of shots.entities) drawLaser(view, frame, world, shot);
  drawThreats(scene, view);
  drawHeart(view, frame, world, player);
  drawEffects(view, frame);
  drawStars(scene, view, frame);
}

function drawThreats({ world, ships, bombs, projectiles }: Scene, view: Viewport): void {
  const { Position: { x, y }, Timer } = world;
  for (const ship of ships.entities) {
    const alarming = x[ship] < ALARM_COLUMNS;
    SHIP.forEach((line, row) =>
      view.label(x[ship], y[ship] + row - 1, line, alarming ? RED : VIOLET)
    );
    if (alarming) view.canvas.put(view.left - 1, view.top + Math.floor(y[ship]), "!", RED);
  }
  for (const bomb of bombs.entities) {
    const seconds = Math.ceil(Timer.ticksLeft[bomb] / TICKS_PER_SECOND);
    view.label(x[bomb], y[bomb], `(${seconds})`, seconds <= 2 ? RED : YELLOW);
    view.put(x[bomb], y[bomb] - 1, "*", ORANGE);
  }
  for (const projectile of projectiles.entities) {
    view.put(x[projectile], y[projectile], "●", ORANGE);
  }
}

function drawEffects(view: Viewport, frame: Frame): void {
  for (const event of frame.events) {
    if (event.kind === "blast") {
      drawRisingText(view, event, "BOOM", RED);
      drawBurst(view, event, ORANGE, 24);
    } else if (event.kind === "hurt" || event.kind === "crash") drawBurst(view, event, RED, 7);
    else {
      drawRisingText(view, event, `+${event.value}`, WHITE);
      drawBurst(view, event, YELLOW, event.kind === "projectile" ? 3 : 7);
    }
  }
}

function drawStars({ world, rules }: Scene, view: Viewport, frame: Frame): void {
  const ticks = frame.calm ? 0 : world.Progress.roundTicks[GAME];
  for (let star = 1; star <= STARS; star++) {
    const noise = mix(star) >>> 0;
    const travelled = (noise >>> 8) + ticks * (1 + star % 3) / 40;
    view.putBehind(rules.width - 1 - travelled % rules.width, noise % rules.height, ".", SHADOW);
  }
}
