import * as kit from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";

const { GREEN, RED, WHITE, YELLOW } = kit.palette;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, player, apple, tail } = scene;
  const apples = { label: "Apples", text: `${world.score}/${rules.quota}`, ink: WHITE };
  const view = kit.drawGrid(canvas, frame, rules, GREEN, [
    apples,
    kit.gauge.time(world.roundTicks),
  ]);
  if (world.exists(apple)) view.put(kit.positionOf(world, apple), "()", kit.PAPER, RED);
  for (const piece of tail) view.put(kit.positionOf(world, piece), "▒▒", GREEN);
  view.put(kit.positionOf(world, player), "██", kit.isLost(world) ? RED : GREEN);
  view.markPlayer(kit.positionOf(world, player));
  view.drawEffects(frame.events, { eat: [YELLOW, 5, "+1"] });
}
