import * as kit from "gambit-arcade/kit";
import { crushRow, sinks } from "./rules.ts";
import { Explosive, Fuse, type Scene } from "./scene.ts";

const { blend, BLUE, GREEN, GREY, ORANGE, PINK, RED, SHADOW, VIOLET, WHITE, YELLOW } = kit.palette;

export const ROW_COLORS = [PINK, ORANGE, YELLOW, GREEN, BLUE, VIOLET];
const EMBER = blend(RED, kit.PAPER, 0.65);
/** The line turns red when a block is this near to it. */
const WARNING_ROWS = 2;

// Each line is a block's left end, its filling and its right end. The ends leave a seam, which
// tells blocks apart without colour.
const PLAIN: kit.Sprite = { small: ["▐█▌"], large: ["▐█▌", "▝▀▘"] };
const ASCII_PLAIN: kit.Sprite = { small: ["|#|"], large: ["|#|", "|#|"] };
const TOUGH: readonly kit.Sprite[] = [
  { small: ["[▒]"], large: ["┌▒┐", "└▒┘"] },
  { small: ["[╬]"], large: ["╔╦╗", "╚═╝"] },
];
const EXPLOSIVE: kit.Sprite = { small: ["<*>"], large: ["/*\\", "\\*/"] };
const LIT: kit.Sprite = { small: [">!<"], large: ["\\!/", "/!\\"] };

export function rowColor({ wall, Wall }: Scene, y: number): kit.Color {
  return ROW_COLORS[Math.floor(y) - Wall.top[wall]] ?? WHITE;
}

export function drawWall(scene: Scene, view: kit.Viewport, frame: kit.Frame): void {
  const { world, rules, blocks, Position, Tough } = scene;
  const half = rules.width / rules.blockColumns / 2;

  function draw(block: number, sprite: kit.Sprite, ink: kit.Color, paper?: kit.Color): void {
    const left = Math.round((Position.x[block] - half) * view.scale);
    const right = Math.round((Position.x[block] + half) * view.scale) - 1;
    (view.scale > 1 ? sprite.large : sprite.small).forEach((line, row) => {
      const y = Math.floor(Position.y[block]) + row * view.step;
      for (let x = left; x <= right; x++) {
        view.put(x * view.step, y, line[x === left ? 0 : x === right ? 2 : 1], ink, paper);
      }
    });
  }

  if (sinks(rules, world)) drawCrushLine(scene, view);
  for (const block of blocks) {
    if (world.has(block, Fuse)) draw(block, LIT, WHITE, frame.calm ? EMBER : ORANGE);
    else if (world.has(block, Explosive)) draw(block, EXPLOSIVE, YELLOW, EMBER);
    else if (Tough.hits[block] > 0) draw(block, TOUGH[Tough.hits[block] - 1], WHITE);
    else draw(block, frame.ascii ? ASCII_PLAIN : PLAIN, rowColor(scene, Position.y[block]));
  }
}

function drawCrushLine({ rules, blocks, Position }: Scene, view: kit.Viewport): void {
  const row = crushRow(rules);
  const isNear = blocks.entities.some((block) => Position.y[block] > row - WARNING_ROWS);
  for (let x = 0; x < rules.width; x += 2) {
    view.put(x, row, isNear ? "!" : "┄", isNear ? RED : blend(SHADOW, GREY, 0.2));
  }
}
