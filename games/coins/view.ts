import * as kit from "gambit-arcade/kit";
import { type Scene, Shielded, Special } from "./scene.ts";
import { fullEnergy, shieldCost } from "./shield.ts";

const { CYAN, GREEN, GREY, PINK, RED, SHADOW, WHITE, YELLOW } = kit.palette;

export const COLOR = YELLOW;

const GOLD = 0xaf8700;
const TRAP_PAPER = 0x5f005f;
const HURRY_TICKS = kit.toTicks(5);
const FADING_TICKS = kit.toTicks(2);

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame): void {
  const { world, rules, clock, player, Purse, Shield } = scene;
  const ticks = world.Timer.ticksLeft[clock];
  const quota = kit.inRound(world, rules.quota);
  const view = kit.drawBattleBox(canvas, frame, rules, COLOR, [
    kit.gauge.round(scene),
    { label: "Coins", text: `${Purse.coins[player]}/${quota}`.padStart(5), ink: YELLOW },
    kit.gauge.time(ticks, ticks <= HURRY_TICKS ? RED : undefined),
    kit.gauge.score(scene),
  ]);
  const ready = Shield.energy[player] >= shieldCost(rules);
  const energy = kit.gauge.meter(Shield.energy[player] / fullEnergy(rules), 12);
  view.caption(`Shield ${energy} ${ready ? "ready" : " wait"}`, ready ? CYAN : GREY);
  drawCoins(scene, view);
  drawTraps(scene, view);
  kit.drawHeart(view, frame, world, player);
  if (world.has(player, Shielded)) {
    const x = Math.floor(world.Position.x[player]) + 0.5;
    view.label(x, world.Position.y[player], Shield.ticksLeft[player] > 20 ? "(( ))" : "( )", CYAN);
  }
  kit.drawEffects(view, frame.events, {
    coin: [YELLOW, 4, "+1", WHITE],
    special: [GREEN, 7, `+${rules.specialCoins} +${rules.specialSeconds}s`],
    hurt: [RED, 7, `-${rules.trapCoins} -${rules.trapSeconds}s`],
    shield: [CYAN, 5],
  });
}

function drawCoins({ world, coins, Timer }: Scene, view: kit.Viewport): void {
  for (const coin of coins.entities) {
    const { x, y } = kit.positionOf(world, coin);
    const special = world.has(coin, Special);
    if (!special) view.label(x, y, "( )", GOLD);
    else if (Timer.ticksLeft[coin] > FADING_TICKS) view.label(x, y, "[ ]", GREEN);
    view.put(x, y, special ? "$" : "*", special ? GREEN : YELLOW);
  }
}

function drawTraps({ world, traps, Velocity }: Scene, view: kit.Viewport): void {
  for (const trap of traps.entities) {
    const { x, y } = kit.positionOf(world, trap);
    // The wake shows which way it is going.
    for (const back of [10, 20]) {
      view.putBehind(x - back * Velocity.x[trap], y - back * Velocity.y[trap], "·", SHADOW);
    }
    view.put(x, y, "X", PINK, TRAP_PAPER);
  }
}
