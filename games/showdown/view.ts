import * as kit from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";

const { CYAN, ORANGE, PINK, RED, SHADOW, VIOLET, WHITE, YELLOW } = kit.palette;

export const COLOR = PINK;

const SHIP = ["  ▄▀", "◀██═", "  ▀▄"];
const STARS = 24;
/** A ship this near to the left edge turns red. */
const ALARM_COLUMNS = 18;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, player, shots, Tally } = scene;
  const view = kit.drawBattleBox(canvas, frame, rules, COLOR, [
    kit.gauge.round(scene),
    kit.gauge.health(scene, rules.health),
    kit.gauge.time(world.roundTicks),
    kit.gauge.score(scene),
  ]);
  const points = Tally.points[player];
  const tally = `${points}/${rules.roundPoints}`.padStart(9);
  view.caption(`${kit.gauge.meter(points / rules.roundPoints, 20)} ${tally}`, CYAN);
  for (const shot of shots.entities) kit.drawLaser(view, frame, world, shot);
  drawThreats(scene, view);
  kit.drawHeart(view, frame, world, player);
  kit.drawEffects(view, frame.events, {
    blast: [ORANGE, 24, "BOOM", RED],
    hurt: [RED, 7],
    crash: [RED, 7],
    kill: ({ value }) => [YELLOW, value > rules.projectilePoints ? 7 : 3, `+${value}`, WHITE],
  });
  drawStars(scene, view, frame);
}

function drawThreats({ world, ships, bombs, projectiles }: Scene, view: kit.Viewport): void {
  const { Position: { x, y }, Timer } = world;
  for (const ship of ships.entities) {
    const alarming = x[ship] < ALARM_COLUMNS;
    SHIP.forEach((line, row) =>
      view.label(x[ship], y[ship] + row - 1, line, alarming ? RED : VIOLET)
    );
    if (alarming) view.canvas.put(view.left - 1, view.top + Math.floor(y[ship]), "!", RED);
  }
  for (const bomb of bombs.entities) {
    const seconds = Math.ceil(Timer.ticksLeft[bomb] / kit.TICKS_PER_SECOND);
    view.label(x[bomb], y[bomb], `(${seconds})`, seconds <= 2 ? RED : YELLOW);
    view.put(x[bomb], y[bomb] - 1, "*", ORANGE);
  }
  for (const projectile of projectiles.entities) {
    view.put(x[projectile], y[projectile], "●", ORANGE);
  }
}

function drawStars({ world, rules }: Scene, view: kit.Viewport, frame: kit.Frame): void {
  const ticks = frame.calm ? 0 : world.roundTicks;
  for (let star = 1; star <= STARS; star++) {
    const noise = kit.mix(star) >>> 0;
    const travelled = (noise >>> 8) + ticks * (1 + star % 3) / 40;
    view.putBehind(rules.width - 1 - travelled % rules.width, noise % rules.height, ".", SHADOW);
  }
}
