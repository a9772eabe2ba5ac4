import * as kit from "gambit-arcade/kit";
import { countHit, countMiss, pay } from "./chain.ts";
import { callEscort } from "./formations.ts";
import { canFire, fire } from "./projectiles.ts";
import { hitHeart, isFlagshipDue } from "./rounds.ts";
import { Arriving, Jink, type Scene, Sinking } from "./scene.ts";
import { SHIP_HEIGHT, touchesHeart } from "./ships.ts";

export const FLAGSHIP_WIDTH = 10;
export const FLAGSHIP_HEIGHT = 7;
const ARRIVING_TICKS = kit.toTicks(1.25);
export const SINKING_TICKS = kit.toTicks(1.25);
/** From one projectile of a fan to the next, as a share of the distance. */
const FAN_SPREAD = 0.17;

export function fightFlagship(scene: Scene): void {
  if (isFlagshipDue(scene)) fight(scene);
}

function fight(scene: Scene): void {
  const flagship = scene.flagships.first;
  if (!flagship) return summon(scene);
  if (scene.world.has(flagship, Sinking)) return;
  fireFan(scene, flagship);
  advanceFlagship(scene, flagship);
  takeFire(scene, flagship);
}

/** It comes when the sky is clear. */
function summon({ world, rules, hangar, ships, bombs, spawn, Wave }: Scene): void {
  if (ships.size + bombs.size + Wave.shipsLeft[hangar] > 0) return;
  spawn("flagships", {
    Position: { x: rules.width - FLAGSHIP_WIDTH / 2, y: rules.height / 2 },
    Velocity: { x: -kit.perTick((rules.width - FLAGSHIP_WIDTH) / rules.flagshipSeconds) },
    Hitbox: kit.box(FLAGSHIP_WIDTH, FLAGSHIP_HEIGHT),
    Health: { points: kit.inRound(world, rules.flagshipHealth) },
    Timer: { ticksLeft: ARRIVING_TICKS },
    Jink: { ticksLeft: ARRIVING_TICKS },
    Arriving: true,
  });
}

function fireFan(scene: Scene, flagship: number): void {
  const { world, rules, player, Timer } = scene;
  if (Timer.ticksLeft[flagship] > 0) return;
  Timer.ticksLeft[flagship] = kit.toTicks(rules.fanSeconds);
  world.remove(flagship, Arriving);
  const from = kit.positionOf(world, flagship);
  const count = kit.inRound(world, rules.fanShots);
  for (let i = 0; i < count && canFire(scene, from); i++) {
    fire(scene, from, kit.positionOf(world, player), (i - (count - 1) / 2) * FAN_SPREAD);
  }
}

/** It hurts to touch, and takes all the heart's health if it gets past. */
function advanceFlagship(scene: Scene, flagship: number): void {
  const { world, player, Position, Health } = scene;
  if (Position.x[flagship] <= FLAGSHIP_WIDTH / 2) {
    world.remove(player, kit.Invincible);
    hitHeart(scene, "let the flagship past", Health.points[player]);
  } else if (touchesHeart(scene, flagship) && !world.has(flagship, Arriving)) {
    hitHeart(scene, "rammed by the flagship");
  }
}

/** Only its core, as tall as a ship, takes harm. A shot on its armour is a miss. */
function takeFire(scene: Scene, flagship: number): void {
  const { world, shots, Position: { y } } = scene;
  const shot = kit.firstLaserOn(world, flagship, shots);
  if (!shot) return;
  const onCore = Math.abs(y[shot] - y[flagship]) <= SHIP_HEIGHT / 2;
  world.emit(onCore ? "dent" : "glance", shot);
  world.despawn(shot);
  if (onCore) dent(scene, flagship);
  else countMiss(scene);
}

function dent(scene: Scene, flagship: number): void {
  const { world, rules, Health } = scene;
  countHit(scene);
  const hits = kit.inRound(world, rules.flagshipHealth) - --Health.points[flagship];
  if (Health.points[flagship] === 0) destroyFlagship(scene, flagship);
  else if (hits % rules.escortHits === 0) callEscort(scene);
}

/** All that is in the air goes down with it. */
function destroyFlagship(scene: Scene, flagship: number): void {
  const { world, rules, hangar, Velocity, Timer, Wave } = scene;
  pay(scene, flagship, rules.flagshipPoints, "Flagship");
  world.emit("sink", flagship);
  world.despawnAll(scene.ships, scene.projectiles, scene.shots);
  world.remove(flagship, Jink);
  world.add(flagship, Sinking);
  Wave.shipsLeft[hangar] = Velocity.x[flagship] = Velocity.y[flagship] = 0;
  Timer.ticksLeft[flagship] = SINKING_TICKS;
}
