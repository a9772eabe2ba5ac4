import * as kit from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";
import { drawBomb, drawProjectiles, drawShip, drawWreck } from "./threats_view.ts";

const { during, noise, piecesOf, shatter } = kit.finale;
const { CYAN, ORANGE, PINK, SHADOW, WHITE, YELLOW } = kit.palette;

const STREAKS = 22;

/** The flagship breaks up, or else the fleet does, a ship at a time. Then the stars rush by. */
export function drawVictory(
  scene: Scene,
  view: kit.Viewport,
  frame: kit.Frame,
  share: number,
): void {
  const { world, player, flagships, ships, bombs } = scene;
  const projectiles = piecesOf(view, (sheet) => drawProjectiles(scene, sheet, frame));
  shatter(view, projectiles, kit.positionOf(world, player), 1, during(share, 0, 0.2));
  for (const flagship of flagships) drawWreck(scene, view, frame, flagship, during(share, 0, 0.7));
  const fleet = [...ships, ...bombs];
  fleet.forEach((craft, i) => {
    const pieces = piecesOf(
      view,
      (sheet) =>
        i < ships.size ? drawShip(scene, sheet, frame, craft) : drawBomb(scene, sheet, craft),
    );
    const start = 0.25 * i / fleet.length;
    shatter(view, pieces, kit.positionOf(world, craft), 9, during(share, start, start + 0.4));
  });
  kit.finale.drawFireworks(view, frame, [ORANGE, YELLOW, PINK], during(share, 0.25, 0.9));
  if (!frame.calm) drawStreaks(view, during(share, 0.45, 1));
  kit.finale.drawWord(view, frame, "VICTORY", 5, [WHITE, PINK], during(share, 0.4, 1));
}

function drawStreaks(view: kit.Viewport, share: number): void {
  const { width, height } = view.arena;
  const length = 48 * share * (1 - share);
  for (let streak = 0; streak < STREAKS * view.scale; streak++) {
    const head = width * (1 - (noise(streak, 0) + (2 + streak % 3) * share * share) % 1);
    for (let back = 0; back < length; back += view.step) {
      view.putBehind(
        head + back,
        height * noise(streak, 1),
        "─",
        back < length / 3 ? CYAN : SHADOW,
      );
    }
  }
}
