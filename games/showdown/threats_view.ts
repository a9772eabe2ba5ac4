import * as kit from "gambit-arcade/kit";
import { type Art, CORE, DIVER, HULL, PROJECTILE, SCOUT, SNIPER, WEAVER } from "./art.ts";
import { SINKING_TICKS } from "./flagship.ts";
import { isPoised } from "./flight.ts";
import { Arriving, Diver, Diving, type Scene, Sinking, Sniper, Weaver } from "./scene.ts";
import { SHIP_WIDTH } from "./ships.ts";

const { ORANGE, RED, SHADOW, WHITE, YELLOW } = kit.palette;

/** A ship this near to the left edge turns red. */
const ALARM_COLUMNS = 18;
const FLASH_FRAMES = 5;

export function drawThreats(scene: Scene, view: kit.Viewport, frame: kit.Frame): void {
  for (const flagship of scene.flagships) drawFlagship(scene, view, frame, flagship);
  for (const ship of scene.ships) drawShip(scene, view, frame, ship);
  for (const bomb of scene.bombs) drawBomb(scene, view, bomb);
  drawProjectiles(scene, view, frame);
}

export function drawProjectiles(scene: Scene, view: kit.Viewport, frame: kit.Frame): void {
  const { x, y } = scene.Position;
  for (const one of scene.projectiles) drawArt(view, frame, x[one], y[one], PROJECTILE);
}

function drawArt(
  view: kit.Viewport,
  frame: kit.Frame,
  x: number,
  y: number,
  art: Art,
  ink = art.ink,
): void {
  if (view.scale > 1 && !frame.ascii) view.pixels(x, y, art.pixels, ink);
  else view.sprite(x, y, art, ink, art.glow);
}

function artOf({ world }: Scene, ship: number): Art {
  if (world.has(ship, Diver) || world.has(ship, Diving)) return DIVER;
  return world.has(ship, Weaver) ? WEAVER : world.has(ship, Sniper) ? SNIPER : SCOUT;
}

export function drawShip(scene: Scene, view: kit.Viewport, frame: kit.Frame, ship: number): void {
  const { x, y } = kit.positionOf(scene.world, ship);
  const art = artOf(scene, ship);
  const [poised, diving] = [isPoised(scene, ship), scene.world.has(ship, Diving)];
  const alarming = x < ALARM_COLUMNS && !diving;
  drawArt(view, frame, x, y, art, alarming ? RED : poised || diving ? WHITE : art.ink);
  if (poised) view.label(x - SHIP_WIDTH / 2 - 1, y, "!!", RED);
  if (diving) view.label(x + SHIP_WIDTH / 2 + 1, y, "≈".repeat(3 * view.scale), ORANGE);
  if (alarming) raiseAlarm(view, y);
}

function raiseAlarm(view: kit.Viewport, y: number): void {
  view.canvas.put(view.left - 1, view.row(y), "!", RED);
}

function drawFlagship(scene: Scene, view: kit.Viewport, frame: kit.Frame, flagship: number): void {
  const { world } = scene;
  const { x, y } = kit.positionOf(world, flagship);
  if (world.has(flagship, Sinking)) {
    // The last one holds together, to break up in the ending.
    const isLast = world.round === scene.rules.rounds;
    const share = isLast ? 0 : 1 - world.Timer.ticksLeft[flagship] / SINKING_TICKS;
    return drawWreck(scene, view, frame, flagship, share);
  }
  const arriving = world.has(flagship, Arriving);
  const alarming = x < ALARM_COLUMNS;
  const dented = !frame.calm &&
    frame.events.some(({ kind, age }) => kind === "dent" && age < FLASH_FRAMES);
  drawArt(view, frame, x, y, HULL, arriving ? SHADOW : alarming ? RED : HULL.ink);
  drawArt(view, frame, x - 1, y, CORE, dented ? WHITE : CORE.ink);
  if (arriving) view.label(x - 12, y, "FLAGSHIP!", RED);
  if (alarming) raiseAlarm(view, y);
}

/** A burning flagship, `share` of the way through breaking up. */
export function drawWreck(
  { world }: Scene,
  view: kit.Viewport,
  frame: kit.Frame,
  flagship: number,
  share: number,
): void {
  const { x, y } = kit.positionOf(world, flagship);
  const beat = frame.calm ? 0 : world.Timer.ticksLeft[flagship] >> 3;
  const pieces = kit.finale.piecesOf(view, (sheet) => {
    drawArt(sheet, frame, x, y, HULL);
    drawArt(sheet, frame, x - 1, y, CORE, WHITE);
  }).map((piece, i) => kit.finale.noise(i, beat) < 0.3 ? { ...piece, ink: ORANGE } : piece);
  kit.finale.shatter(view, pieces, { x, y }, 9, share);
}

export function drawBomb({ world }: Scene, view: kit.Viewport, bomb: number): void {
  const { x, y } = kit.positionOf(world, bomb);
  const seconds = Math.ceil(world.Timer.ticksLeft[bomb] / kit.TICKS_PER_SECOND);
  const count = String(seconds).padStart(2, "▒").padEnd(3, "▒");
  const shell = { small: [`(${seconds})`], large: ["╭───╮", `│${count}│`, "╰───╯"] };
  view.sprite(x, y, shell, seconds <= 2 ? RED : YELLOW);
  view.put(x, y - 1, ",", ORANGE);
}
