import * as kit from "gambit-arcade/kit";
import { CHESSMEN } from "./chessmen.ts";
import { turned } from "./compass.ts";
import { type Scene, Spell } from "./scene.ts";
import { PATTERNS } from "./spells.ts";

/** However great the pressure, a bullet can be followed by eye. */
const MAX_COLUMNS_PER_SECOND = 40;
/** A new bullet is harmless for this long. Pressure shortens that, or the heart would be safe by a piece. */
export const ARMING_TICKS = 15;
export const SWEEP_TICKS = 6;
const DOWN = { x: 0, y: kit.ROWS_PER_COLUMN };

/** Draws one of the piece's patterns, and the way that it will point and turn. */
export function beginSpell({ world, Piece }: Scene, piece: number): void {
  const { random } = world;
  const { patterns } = CHESSMEN[Piece.type[piece]];
  world.add(piece, Spell, {
    pattern: PATTERNS.indexOf(patterns[random.int(0, patterns.length - 1)]),
    variant: random.int(0, 2),
    degrees: random.int(0, 359),
    spin: random.chance(0.5) ? 1 : -1,
  });
}

/** Each piece with a Spell fires it volley by volley, and then rests. */
export function castSpells(scene: Scene): void {
  for (const piece of scene.casting) {
    if (scene.Timer.ticksLeft[piece] === 0) fireVolley(scene, piece);
  }
}

function fireVolley(scene: Scene, piece: number): void {
  const { world, rules, bullets, spawn, Piece, Timer, Spell: spell } = scene;
  const { fire, volleys, gapTicks } = PATTERNS[spell.pattern[piece]];
  const pressure = kit.pressure(scene);
  const fullSpeed = rules.bulletColumnsPerSecond * pressure;
  const Position = kit.positionOf(world, piece);
  const bearing = bearingOf(scene, piece);
  const armedTick = world.roundTicks + Math.floor(ARMING_TICKS / pressure);
  fire(
    (degrees, share, hue) => {
      if (bullets.size === rules.mostBullets) return;
      const speed = kit.perTick(Math.min(MAX_COLUMNS_PER_SECOND, share * fullSpeed));
      const { x, y } = turned(bearing, spell.spin[piece] * degrees);
      spawn("bullets", {
        Position,
        Velocity: { x: x * speed, y: y * speed },
        Bullet: { hue, armedTick },
      });
    },
    spell.volleys[piece]++,
    spell.variant[piece],
  );
  Timer.ticksLeft[piece] = Math.ceil(gapTicks / pressure);
  if (spell.volleys[piece] < volleys) return;
  world.remove(piece, Spell);
  const { charges } = CHESSMEN[Piece.type[piece]];
  const rest = charges ? rules.chargeRestSeconds : rules.walkRestSeconds;
  Timer.ticksLeft[piece] = kit.toTicks(rest / pressure);
}

/** A step of one column, the way that a spell points. */
function bearingOf({ player, Position: { x, y }, Spell }: Scene, piece: number): kit.Point {
  const { bearing } = PATTERNS[Spell.pattern[piece]];
  if (bearing === "drawn") return turned(DOWN, Spell.degrees[piece]);
  const [across, down] = [x[player] - x[piece], y[player] - y[piece]];
  return bearing === "heart" && (across || down) ? kit.heading(across, down, 1) : DOWN;
}

export function harmlessTicks({ world, Bullet }: Scene, bullet: number): number {
  return Math.max(0, Bullet.armedTick[bullet] - world.roundTicks);
}

/** Despawns the bullets that have left. They never return, so it need not look on every tick. */
export function sweepBullets({ world, rules: { width, height }, bullets, Position }: Scene): void {
  if (world.roundTicks % SWEEP_TICKS !== 0) return;
  const { x, y } = Position;
  for (const id of bullets) {
    if (x[id] < 0 || x[id] >= width || y[id] < 0 || y[id] >= height) world.despawn(id);
  }
}
