import type { Canvas } from "../../engine/canvas.ts";
import type { Frame } from "../../engine/presentation.ts";
import { drawBattleBox, healthGauge, scoreGauge } from "../../games/common/battle_box.ts";
import { drawBurst } from "../../games/common/effects.ts";
import { BLUE, RED } from "../../games/common/palette.ts";
import { drawHeart } from "../../games/common/sprites.ts";
import type { Scene } from "./scene.ts";

export function draw({ world, rules, player, drop }: Scene, canvas: Canvas, frame: Frame): void {
  const view = drawBattleBox(canvas, frame, rules, BLUE, [
    healthGauge("HP", world.Health.points[player], rules.health),
    scoreGauge(world),
  ]);
  view.dot(world.Position.x[drop], world.Position.y[drop], BLUE);
  drawHeart(view, frame, world, player);
  for (const event of frame.events) drawBurst(view, event, event.kind === "catch" ? BLUE : RED, 5);
}
