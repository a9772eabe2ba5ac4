import * as kit from "gambit-arcade/kit";
import { asteroidAt, roomBelow, shipLine } from "./field.ts";
import type { Scene } from "./scene.ts";
import { isFiring } from "./ship.ts";

const { blend, CYAN, GREY, ORANGE, RED, SHADOW, WHITE, YELLOW } = kit.palette;

export const COLOR = ORANGE;

const ROCKS: readonly kit.Sprite[] = [
  { small: ["▗▆▖"], large: [" ▃▅▆▅▂ ", " ▀██▛▘ "] },
  { small: ["▄▆▖"], large: ["▂▅▆▆▃▂ ", "▝▀▜█▛▘ "] },
  { small: ["▗▆▄"], large: [" ▂▃▆▅▃ ", " ▜██▛▀ "] },
  { small: ["▗▅▄"], large: [" ▃▆▅▅▃▂", " ▝▜██▀▘"] },
];
const ASCII_ROCK = { small: ["(*)"], large: [" /*~\\ ", " \\_*/ "] };
const SHIP = { small: ["╱▲╲"], large: ["  ▗█▖  ", "▗▟█▀█▙▖"] };
const WRECK = { small: ["*X*"], large: ["* ╲ ╱ *", " *╱ ╲* "] };
const ROCK_COLORS = [0xd7875f, 0xaf875f, 0xd7af87];
const CELL_WIDTH = 4;
const SMALLEST = { width: 40, height: 10 };
/** Just wide enough for the words on its borders. */
const SMALLEST_FITTED = { width: 24, height: 6 };

/** Which part of the board shows, and where column 0 and line 0 fall in the viewport. */
interface Camera {
  readonly view: kit.Viewport;
  readonly left: number;
  readonly top: number;
}

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, field, player, laser, Field } = scene;
  const width = Field.columns[field] * CELL_WIDTH;
  const height = shipLine(scene) + 1;
  const room = (cells: number): number => Math.floor(cells / canvas.scale) - 4;
  // A board that scrolls up has more words on its top border.
  const smallest = frame.fitted && height <= room(canvas.height) ? SMALLEST_FITTED : SMALLEST;
  const arena = {
    width: kit.clamp(width, smallest.width, room(canvas.width)),
    height: kit.clamp(height, smallest.height, room(canvas.height)),
  };
  const view = kit.drawBattleBox(canvas, frame, arena, COLOR, gauges(scene));
  const shipX = (world.Position.x[player] + 0.5) * CELL_WIDTH;
  const focusY = world.Position.y[isFiring(scene) ? laser : player];
  const left = width <= arena.width
    ? (arena.width - width) / 2
    : kit.clamp(arena.width / 2 - shipX, arena.width - width, 0);
  const camera = { view, left, top: Math.max(arena.height - height, Math.min(0, 3 - focusY)) };
  drawField(scene, camera, frame);
  drawShip(scene, camera);
  drawEdges(scene, camera);
  const events = frame.events.map((event) => (
    { ...event, x: left + (event.x + 0.5) * CELL_WIDTH, y: camera.top + event.y + 0.5 }
  ));
  kit.drawEffects(view, events, { kill: [YELLOW, 7], hurt: [RED, 7] });
}

function gauges(scene: Scene): kit.gauge.Gauge[] {
  const { world, rules, field, Field } = scene;
  const turns = world.Timer.ticksLeft[field];
  const fatal = roomBelow(scene) === 0;
  const pips = "●".repeat(turns).padEnd(rules.descentTurns, "·");
  const total = Field.rows[field] * Field.columns[field];
  return [
    isWrecked(scene) ? { label: "", text: "IMPACT!", ink: RED } : {
      label: fatal ? "IMPACT in" : "Descent in",
      text: `${turns} ${pips}`,
      ink: fatal ? RED : CYAN,
    },
    { label: "Score", text: `${world.score}/${total}`, ink: WHITE },
  ];
}

function drawField(scene: Scene, { view, left, top }: Camera, frame: kit.Frame): void {
  const first = Math.max(0, Math.floor(-left / CELL_WIDTH));
  const end = Math.min(scene.Field.columns[scene.field], first + view.arena.width / CELL_WIDTH + 1);
  for (let line = Math.max(0, -top); line < shipLine(scene); line++) {
    if (top + line >= view.arena.height) break;
    for (let column = first; column < end; column++) {
      const x = left + column * CELL_WIDTH + 1.5;
      const asteroid = asteroidAt(scene, column, line);
      const look = kit.mix(asteroid) >>> 0;
      const ink = line === shipLine(scene) - 1 ? RED : ROCK_COLORS[look % ROCK_COLORS.length];
      const rock = frame.ascii ? ASCII_ROCK : ROCKS[look % ROCKS.length];
      if (asteroid) view.sprite(x, top + line + 0.5, rock, ink);
      else view.put(x, top + line, "·", SHADOW);
    }
  }
}

function isWrecked({ world, player }: Scene): boolean {
  return world.Health.points[player] === 0;
}

function drawShip(scene: Scene, { view, left, top }: Camera): void {
  const { world: { Position }, player, laser } = scene;
  const x = left + Position.x[player] * CELL_WIDTH + 1.5;
  const wrecked = isWrecked(scene);
  view.markPlayer(x, top + Position.y[player], 1);
  view.sprite(x, top + Position.y[player] + 0.5, wrecked ? WRECK : SHIP, wrecked ? RED : WHITE);
  if (!isFiring(scene)) return;
  for (let back = 0; back < 3 && Position.y[laser] + back < Position.y[player]; back += view.step) {
    view.put(x, top + Position.y[laser] + back, "┃", blend(CYAN, kit.PAPER, back / 3));
  }
}

/** Marks the sides on which the board goes on, and says where in it the ship is. */
function drawEdges(scene: Scene, { view, left, top }: Camera): void {
  const { canvas, arena } = view;
  const columns = scene.Field.columns[scene.field];
  const middle = view.top + (view.height >> 1);
  const moreRight = left + columns * CELL_WIDTH > arena.width;
  if (left < 0) canvas.put(view.left - 1, middle, "◀", WHITE);
  if (moreRight) canvas.put(view.left + view.width, middle, "▶", WHITE);
  if (top < 0 && roomBelow(scene) < Infinity) {
    canvas.writeCentred(view.top - 1, ` ▲ nearest: ${roomBelow(scene) + 1} lines up `, GREY);
  }
  if (left < 0 || moreRight) {
    const column = scene.world.Position.x[scene.player] + 1;
    view.caption(`column ${column} of ${columns}`, GREY);
  }
}
