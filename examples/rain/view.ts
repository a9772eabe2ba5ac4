import type { Canvas } from "../../ecs/canvas.ts";
import type { Frame } from "../../ecs/presentation.ts";
import { drawBattleBox, healthGauge, scoreGauge } from "../../systems/draw/battle_box.ts";
import { drawBurst } from "../../systems/draw/effects.ts";
import { BLUE, RED } from "../../systems/draw/palette.ts";
import { drawHeart } from "../../systems/draw/sprites.ts";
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
