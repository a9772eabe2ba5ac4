import * as kit from "gambit-arcade/kit";
import { multiplierOf } from "./chain.ts";
import { type Scene, Shielded, Special } from "./scene.ts";
import { fullEnergy, shieldCost } from "./shield.ts";
import { drawInside, drawSquashed, SPRITES } from "./sprites.ts";
import { drawFence, drawHunters, drawPatrols, drawWakes, drawWanderers } from "./trap_view.ts";

const { CYAN, GREEN, GREY, ORANGE, RED, WHITE, YELLOW } = kit.palette;

export const COLOR = YELLOW;

const GOLD = 0xaf8700;
const HURRY_TICKS = kit.toTicks(5);
const FADING_TICKS = kit.toTicks(2);
const FADED_TICKS = kit.toTicks(0.75);
const FAILING_SHIELD_TICKS = 20;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, player, Shield } = scene;
  const view = kit.drawBattleBox(canvas, frame, rules, COLOR, gaugesOf(scene));
  const ready = Shield.energy[player] >= shieldCost(rules);
  const energy = kit.gauge.meter(Shield.energy[player] / fullEnergy(rules), 12);
  drawCoins(scene, view);
  if (world.has(player, Shielded)) {
    const failing = Shield.ticksLeft[player] <= FAILING_SHIELD_TICKS;
    const ring = failing ? SPRITES.failingShield : SPRITES.shield;
    drawSquashed(view, kit.positionOf(world, player), ring, CYAN);
  }
  view.caption(`Shield ${energy} ${ready ? "ready" : " wait"}`, ready ? CYAN : GREY);
  drawFence(scene, view, frame);
  drawPatrols(scene, view);
  drawWanderers(scene, view);
  drawHunters(scene, view);
  kit.drawHeart(view, frame, world, player);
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
  drawWakes(scene, view);
}

function gaugesOf(scene: Scene): kit.gauge.Gauge[] {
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
    kit.gauge.score(scene),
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
function drawCoins({ world, coins, Timer }: Scene, view: kit.Viewport): void {
  for (const coin of coins) {
    const place = kit.positionOf(world, coin);
    const special = world.has(coin, Special);
    const ticksLeft = Timer.ticksLeft[coin] || Infinity;
    const rim = special ? SPRITES.specialRim : SPRITES.coinRim;
    const { x, y } = ticksLeft > FADING_TICKS
      ? drawInside(view, place, rim, special ? GREEN : GOLD)
      : place;
    if (special) view.put(x, y, "$", GREEN);
    else if (ticksLeft > FADED_TICKS) view.put(x, y, "*", YELLOW);
    else view.put(x, y, ",", GOLD);
  }
}
