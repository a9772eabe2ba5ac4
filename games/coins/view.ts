import type { Canvas } from "../../engine/canvas.ts";
import type { Frame } from "../../engine/presentation.ts";
import { toTicks } from "../../ecs/runner.ts";
import * as box from "../common/battle_box.ts";
import { drawBurst, drawRisingText } from "../common/effects.ts";
import { CYAN, GREEN, GREY, PINK, RED, SHADOW, WHITE, YELLOW } from "../common/palette.ts";
import { drawHeart } from "../common/sprites.ts";
import type { Viewport } from "../common/viewport.ts";
import { roundIndex } from "../../systems/rounds.ts";
import { ROUNDS } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { fullEnergy, shieldCost } from "./shield.ts";

export const COLOR = YELLOW;

const GOLD = 0xaf8700;
const TRAP_PAPER = 0x5f005f;
const HURRY_TICKS = toTicks(5);
const FADING_TICKS = toTicks(2);

export function draw(scene: Scene, canvas: Canvas, frame: Frame): void {
  const { world, rules, clock, player, Purse, Shield } = scene;
  const ticks = world.Timer.ticksLeft[clock];
  const quota = rules.quota[roundIndex(world)];
  const view = box.drawBattleBox(canvas, frame, rules, COLOR, [
    box.roundGauge(world, ROUNDS),
    { label: "Coins", text: `${Purse.coins[player]}/${quota}`.padStart(5), ink: YELLOW },
    box.timeGauge(ticks, ticks <= HURRY_TICKS ? RED : undefined),
    box.scoreGauge(world),
  ]);
  const ready = Shield.energy[player] >= shieldCost(rules);
  const energy = box.meter(Shield.energy[player] / fullEnergy(rules), 12);
  view.caption(`Shield ${energy} ${ready ? "ready" : " wait"}`, ready ? CYAN : GREY);
  drawCoins(scene, view);
  drawTraps(scene, view);
  drawHeart(view, frame, world, player);
  if (Shield.ticksLeft[player] > 0) {
    const x = Math.floor(world.Position.x[player]) + 0.5;
    view.label(x, world.Position.y[player], Shield.ticksLeft[player] > 20 ? "(( ))" : "( )", CYAN);
  }
  drawEffects(scene, view, frame);
}

function drawCoins({ world: { Position, Timer }, coins, Coin }: Scene, view: Viewport): void {
  for (const coin of coins.entities) {
    const x = Position.x[coin];
    const y = Position.y[coin];
    const special = Coin.special[coin] === 1;
    if (!special) view.label(x, y, "( )", GOLD);
    else if (Timer.ticksLeft[coin] > FADING_TICKS) view.label(x, y, "[ ]", GREEN);
    view.put(x, y, special ? "$" : "*", special ? GREEN : YELLOW);
  }
}

function drawTraps({ world: { Position, Velocity }, traps }: Scene, view: Viewport): void {
  for (const trap of traps.entities) {
    const x = Position.x[trap];
    const y = Position.y[trap];
    // The wake shows which way it is going.
    for (const back of [10, 20]) {
      view.putBehind(x - back * Velocity.x[trap], y - back * Velocity.y[trap], "·", SHADOW);
    }
    view.put(x, y, "X", PINK, TRAP_PAPER);
  }
}

function drawEffects({ rules }: Scene, view: Viewport, frame: Frame): void {
  for (const event of frame.events) {
    if (event.kind === "coin") {
      drawRisingText(view, event, "+1", WHITE);
      drawBurst(view, event, YELLOW, 4);
    } else if (event.kind === "special") {
      drawRisingText(view, event, `+${event.value} +${rules.specialSeconds}s`, GREEN);
      drawBurst(view, event, GREEN, 7);
    } else if (event.kind === "hurt") {
      drawRisingText(view, event, `-${rules.trapCoins} -${rules.trapSeconds}s`, RED);
      drawBurst(view, event, RED, 7);
    } else drawBurst(view, event, CYAN, 5);
  }
}
