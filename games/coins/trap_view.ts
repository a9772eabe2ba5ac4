import * as kit from "gambit-arcade/kit";
import { Asleep, type Scene } from "./scene.ts";
import { drawInside, SPRITES } from "./sprites.ts";

const { CYAN, GREY, ORANGE, PINK, SHADOW, VIOLET, WHITE } = kit.palette;

const TRAP_PAPER = 0x5f005f;
const HUNTER_PAPER = 0x5f0000;
const FENCE_WARNING_TICKS = kit.toTicks(1.5);

export function drawWanderers({ world, traps }: Scene, view: kit.Viewport): void {
  for (const trap of traps) {
    drawInside(view, kit.positionOf(world, trap), SPRITES.wanderer, PINK, TRAP_PAPER);
  }
}

export function drawHunters({ world, hunters, Velocity }: Scene, view: kit.Viewport): void {
  for (const hunter of hunters) {
    const place = kit.positionOf(world, hunter);
    if (world.has(hunter, Asleep)) drawInside(view, place, SPRITES.egg, ORANGE);
    else {
      const dart = dartFor(Velocity.x[hunter], Velocity.y[hunter]);
      drawInside(view, place, dart, ORANGE, HUNTER_PAPER);
    }
  }
}

function dartFor(vx: number, vy: number): kit.Sprite {
  if (Math.abs(vy) > Math.abs(vx) * kit.ROWS_PER_COLUMN) {
    return vy < 0 ? SPRITES.hunterUp : SPRITES.hunterDown;
  }
  return vx < 0 ? SPRITES.hunterLeft : SPRITES.hunterRight;
}

export function drawPatrols({ world, patrols, Hitbox }: Scene, view: kit.Viewport): void {
  for (const bar of patrols) {
    const [columns, rows] = [Hitbox.halfWidth[bar], Hitbox.halfHeight[bar]];
    const x = kit.clamp(world.Position.x[bar], columns, view.arena.width - columns);
    const y = kit.clamp(world.Position.y[bar], rows, view.arena.height - rows);
    const block = Array(2 * rows * view.scale).fill("▓".repeat(2 * columns * view.scale));
    view.sprite(x, y, { small: block, large: block }, VIOLET);
  }
}

/** At rest it counts down, and for its last moments it points the way that it will sweep. */
export function drawFence(
  { world, rules, fences, Timer }: Scene,
  view: kit.Viewport,
  frame: kit.Frame,
): void {
  // In ASCII a double line would become the same as a wall.
  const live = frame.ascii ? "H" : "║";
  for (const fence of fences) {
    const x = world.Position.x[fence];
    const ticks = Timer.ticksLeft[fence];
    const warning = ticks <= FENCE_WARNING_TICKS;
    const glyph = !world.has(fence, Asleep) ? live : !warning ? ":" : x < 1 ? "]" : "[";
    for (let y = 0; y < rules.height; y += view.step) view.put(x, y, glyph, warning ? CYAN : GREY);
    if (ticks === 0) continue;
    const seconds = [String(Math.ceil(ticks / kit.TICKS_PER_SECOND))];
    drawInside(view, { x, y: rules.height / 2 }, { small: seconds, large: seconds }, WHITE);
  }
}

/** What shows where each trap is going: a patrol's rail, and the wake of the others. */
export function drawWakes(scene: Scene, view: kit.Viewport): void {
  const { rules, traps, awakeHunters, patrols, Position: { x, y }, Velocity } = scene;
  for (const trap of [...traps, ...awakeHunters]) {
    for (const back of [10, 20]) {
      view.putBehind(
        x[trap] - back * Velocity.x[trap],
        y[trap] - back * Velocity.y[trap],
        "·",
        SHADOW,
      );
    }
  }
  for (const bar of patrols) {
    if (Velocity.x[bar] === 0) {
      for (let row = 0.5; row < rules.height; row += 2) view.putBehind(x[bar], row, "·", SHADOW);
    } else {
      for (let column = 1; column < rules.width; column += 4) {
        view.putBehind(column, y[bar], "·", SHADOW);
      }
    }
  }
}
