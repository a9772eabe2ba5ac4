import * as kit from "gambit-arcade/kit";
import { multiplierOf } from "./chain.ts";
import { drawJackpot } from "./ending.ts";
import { type Scene, Shielded, Special } from "./scene.ts";
import { fullEnergy, shieldCost } from "./shield.ts";
import { drawCoin, drawSquashed, GOLD, SPRITES } from "./sprites.ts";
import { drawFence, drawHunters, drawPatrols, drawWakes, drawWanderers } from "./trap_view.ts";

const { CYAN, GREEN, GREY, ORANGE, RED, WHITE, YELLOW } = kit.palette;

export const COLOR = YELLOW;

const HURRY_TICKS = kit.toTicks(5);
const FADING_TICKS = kit.toTicks(2);
const FADED_TICKS = kit.toTicks(0.75);
const FAILING_SHIELD_TICKS = 20;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, player, Shield } = scene;
  const view = kit.drawBattleBox(canvas, frame, rules, COLOR, gaugesOf(scene, frame));
  const ready = Shield.energy[player] >= shieldCost(rules);
  const energy = kit.gauge.meter(Shield.energy[player] / fullEnergy(rules), 12);
  const { ending } = frame;
  if (ending?.won) {
    const swept = kit.finale.piecesOf(view, (sheet) => drawLevel(scene, sheet, frame));
    drawJackpot(scene, view, frame, swept, ending.share);
  } else if (frame.betweenRounds) kit.drawHeart(view, frame, world, player);
  else drawLevel(scene, view, frame);
  view.caption(`Shield ${energy} ${ready ? "ready" : " wait"}`, ready ? CYAN : GREY);
  kit.drawCore(view, frame, world, player);
  kit.drawEffects(view, frame.events, {
    // Where coins come thick and fast, a number for each would bury the arena.
    coin: rules.trailCoins > 1 ? [YELLOW, 2] : [YELLOW, 4, "+1", WHITE],
    special: [GREEN, 7, `+${rules.specialCoins} +${rules.specialSeconds}s`],
    hurt: [RED, 7, `-${rules.trapCoins} -${rules.trapSeconds}s`],
    shield: [CYAN, 5],
    smash: [ORANGE, 9, `+${rules.smashCoins}`, WHITE],
    multiplier: ({ value }) => [YELLOW, 0, `chain ${value}`, WHITE],
    slip: ({ value }) => [GREY, 0, `chain ${value}`],
  });
  if (!ending?.won && !frame.betweenRounds) drawWakes(scene, view);
}

function drawLevel(scene: Scene, view: kit.Viewport, frame: kit.Frame): void {
  const { world, player, Shield } = scene;
  drawCoins(scene, view, frame);
  if (world.has(player, Shielded)) {
    const failing = Shield.ticksLeft[player] <= FAILING_SHIELD_TICKS;
    const ring = failing ? SPRITES.failingShield : SPRITES.shield;
    drawSquashed(view, kit.positionOf(world, player), ring, CYAN);
  }
  if (!frame.ending) kit.drawHeart(view, frame, world, player);
  drawFence(scene, view, frame);
  drawPatrols(scene, view);
  drawWanderers(scene, view);
  drawHunters(scene, view);
}

function gaugesOf(scene: Scene, frame: kit.Frame): kit.gauge.Gauge[] {
  const { rules, clock, player, Purse, Timer } = scene;
  const ticks = Timer.ticksLeft[clock];
  const quota = String(Purse.quota[player]);
  const purse = String(Purse.coins[player]).padStart(Math.max(2, quota.length));
  return [
    kit.gauge.round(scene),
    ...rules.lives > 0 ? [kit.gauge.health(scene, rules.lives, "Lives")] : [],
    { label: "Coins", text: `${purse}/${quota}`, ink: YELLOW },
    kit.gauge.time(ticks, ticks <= HURRY_TICKS ? RED : undefined),
    ...rules.topMultiplier > 1 ? [chainGauge(scene)] : [],
    kit.gauge.score(scene, frame),
  ];
}

function chainGauge(scene: Scene): kit.gauge.Gauge {
  const { rules, player, Chain } = scene;
  const multiplier = multiplierOf(scene);
  const time = kit.gauge.meter(Chain.ticksLeft[player] / kit.toTicks(rules.chainSeconds) + 0.15, 6);
  const ink = multiplier === rules.topMultiplier ? WHITE : multiplier > 1 ? YELLOW : GREY;
  return { label: "Chain", text: `×${multiplier}`.padEnd(4) + time, ink };
}

/** A fading coin loses its rim, and then its shine. */
function drawCoins({ world, coins, Timer }: Scene, view: kit.Viewport, frame: kit.Frame): void {
  for (const coin of coins) {
    const { x, y } = kit.positionOf(world, coin);
    const special = world.has(coin, Special);
    const ticksLeft = Timer.ticksLeft[coin] || Infinity;
    if (ticksLeft > FADING_TICKS) drawCoin(view, frame, { x, y }, special);
    else if (special) view.sprite(x, y, SPRITES.fadingSpecial, GREEN);
    else if (ticksLeft > FADED_TICKS) view.sprite(x, y, SPRITES.fadingCoin, YELLOW);
    else view.sprite(x, y, SPRITES.fadedCoin, GOLD);
  }
}
