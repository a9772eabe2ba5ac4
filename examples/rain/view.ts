import * as kit from "gambit-arcade/kit";
import { Golden, type Scene } from "./scene.ts";

const { BLUE, RED, YELLOW } = kit.palette;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, player, drops, Position } = scene;
  const view = kit.drawBattleBox(canvas, frame, rules, BLUE, [
    kit.gauge.health(scene, rules.health),
    kit.gauge.score(scene),
  ]);
  for (const drop of drops) {
    const golden = world.has(drop, Golden);
    view.put(Position.x[drop], Position.y[drop], golden ? "$" : "○", golden ? YELLOW : BLUE);
  }
  kit.drawHeart(view, frame, world, player);
  kit.drawEffects(view, frame.events, {
    catch: ({ value }) => [BLUE, 5, `+${value}`],
    hurt: [RED, 5],
  });
}
