import * as kit from "gambit-arcade/kit";
import { accuracy, multiplier } from "./chain.ts";
import { drawVictory } from "./ending.ts";
import { HOT } from "./gun.ts";
import { isFlagshipDue } from "./rounds.ts";
import { Jammed, type Scene } from "./scene.ts";
import { drawThreats } from "./threats_view.ts";

const { CYAN, GREEN, GREY, ORANGE, PINK, RED, SHADOW, WHITE, YELLOW } = kit.palette;

export const COLOR = PINK;

const STARS = 24;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, player, shots } = scene;
  const view = kit.drawBattleBox(canvas, frame, rules, COLOR, [
    kit.gauge.round(scene),
    kit.gauge.health(scene, rules.health),
    rules.mostMultiplier > 1 ? chainGauge(scene) : kit.gauge.time(world.roundTicks),
    kit.gauge.score(scene, frame),
  ]);
  if (!frame.betweenRounds) drawFooter(scene, view);
  if (frame.ending?.won) drawVictory(scene, view, frame, frame.ending.share);
  else {
    for (const shot of shots) kit.drawLaser(view, frame, world, shot);
    kit.drawHeart(view, frame, world, player);
    drawThreats(scene, view, frame);
  }
  kit.drawCore(view, frame, world, player);
  drawMuzzle(scene, view);
  kit.drawEffects(view, frame.events, {
    blast: [ORANGE, 24, "BOOM", RED],
    hurt: [RED, 7],
    crash: [RED, 7],
    jam: [ORANGE, 3, "JAMMED", RED],
    dent: [PINK, 5],
    glance: [GREY, 2],
    sink: [ORANGE, 30],
    kill: (
      { value },
    ) => [YELLOW, value > rules.projectilePoints ? 7 : 3, value > 0 ? `+${value}` : "", WHITE],
  });
  if (!frame.ending?.won) drawStars(scene, view, frame);
}

function chainGauge(scene: Scene): kit.gauge.Gauge {
  const times = multiplier(scene);
  const text = `${String(scene.Chain.hits[scene.player]).padStart(3)} ×${times}`;
  return { label: "Chain", text, ink: times > 1 ? YELLOW : undefined };
}

type Reading = readonly [text: string, ink: kit.Color];

/** Readings side by side on the bottom border. In a narrow arena the last is left out. */
function drawFooter(scene: Scene, view: kit.Viewport): void {
  const { rules } = scene;
  const cells = Math.floor(view.width / (rules.shotHeat > 0 ? 7 : 3.6));
  const readings = [progressReading(scene, cells)];
  if (rules.shotHeat > 0) readings.unshift(heatReading(scene, cells));
  if (rules.accuracyPoints > 0) {
    readings.push([`Aim ${String(Math.round(100 * accuracy(scene))).padStart(3)}%`, GREEN]);
  }
  const width = (): number => readings.reduce((sum, [text]) => sum + text.length + 4, -2);
  if (width() > view.width && readings.length > 2) readings.pop();
  let x = view.left + (view.width - width() >> 1);
  for (const [text, ink] of readings) {
    x = view.canvas.write(x, view.top + view.height, ` ${text} `, ink) + 2;
  }
}

function progressReading(scene: Scene, cells: number): Reading {
  const { world, rules, player, flagships, Tally, Health } = scene;
  if (!isFlagshipDue(scene)) {
    const tally = `${Tally.points[player]}/${rules.roundPoints}`.padStart(9);
    return [`${kit.gauge.meter(Tally.points[player] / rules.roundPoints, cells)} ${tally}`, CYAN];
  }
  const flagship = flagships.first;
  const share = flagship ? Health.points[flagship] / kit.inRound(world, rules.flagshipHealth) : 1;
  return [`${kit.gauge.meter(share, cells)}  Flagship`, PINK];
}

function heatReading({ world, player, Heat }: Scene, cells: number): Reading {
  const meter = kit.gauge.meter(Heat.level[player], cells);
  if (world.has(player, Jammed)) return [`JAM! ${meter}`, RED];
  return Heat.level[player] >= HOT ? [`HOT! ${meter}`, ORANGE] : [`Heat ${meter}`, GREY];
}

/** The gun's state again, where the player's eyes are. */
function drawMuzzle({ world, player, Heat }: Scene, view: kit.Viewport): void {
  const { x, y } = kit.positionOf(world, player);
  const jammed = world.has(player, Jammed);
  if (!jammed && Heat.level[player] < HOT) return;
  view.putBehind(x + 1 + view.step / 2 * (view.scale - 1), y, jammed ? "]" : "≈", ORANGE);
}

function drawStars({ world, rules }: Scene, view: kit.Viewport, frame: kit.Frame): void {
  const ticks = frame.calm ? 0 : world.roundTicks;
  for (let star = 1; star <= STARS * view.scale; star++) {
    const noise = kit.mix(star) >>> 0;
    const travelled = (noise >>> 8) + ticks * (1 + star % 3) / 40;
    const x = rules.width - view.step - travelled % rules.width;
    view.putBehind(x, noise % view.height * view.step, ".", SHADOW);
  }
}
