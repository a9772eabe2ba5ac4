import * as kit from "gambit-arcade/kit";
import { countHit, countMiss, pay } from "./chain.ts";
import { callEscort } from "./formations.ts";
import { canFire, fire } from "./projectiles.ts";
import { hitHeart, isFlagshipDue } from "./rounds.ts";
import { Arriving, type Scene, Sinking } from "./scene.ts";
import { SHIP_HEIGHT, touchesHeart } from "./ships.ts";

export const FLAGSHIP_WIDTH = 10;
export const FLAGSHIP_HEIGHT = 7;
const ARRIVING_TICKS = kit.toTicks(1.25);
const SINKING_TICKS = kit.toTicks(1.25);
/** From one projectile of a fan to the next, as a share of the distance. */
const FAN_SPREAD = 0.17;

/** It comes when the round's points are in and the sky is clear. */
export function summonFlagship(scene: Scene): void {
  if (!isFlagshipDue(scene)) return;
  const { world, rules, hangar, flagships, ships, bombs, spawn, Muster } = scene;
  if (flagships.size + ships.size + bombs.size + Muster.shipsLeft[hangar] > 0) return;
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

export function fireFans(scene: Scene): void {
  const { world, rules, player, flagships, Timer } = scene;
  for (const flagship of flagships.entities) {
    if (Timer.ticksLeft[flagship] > 0 || world.has(flagship, Sinking)) continue;
    if (world.has(flagship, Arriving)) world.remove(flagship, Arriving);
    Timer.ticksLeft[flagship] = kit.toTicks(rules.fanSeconds);
    const from = kit.positionOf(world, flagship);
    const count = kit.inRound(world, rules.fanShots);
    for (let i = 0; i < count && canFire(scene, from); i++) {
      fire(scene, from, kit.positionOf(world, player), (i - (count - 1) / 2) * FAN_SPREAD);
    }
  }
}

/** Only its core, as tall as a ship, takes harm. A shot on its armour is a miss. */
export function shootFlagship(scene: Scene): void {
  const { world, flagships, shots, Position: { y } } = scene;
  for (const flagship of flagships.entities) {
    const shot = kit.firstLaserOn(world, flagship, shots);
    if (!shot || world.has(flagship, Sinking)) continue;
    const onCore = Math.abs(y[shot] - y[flagship]) <= SHIP_HEIGHT / 2;
    world.emit(onCore ? "dent" : "glance", shot);
    world.despawn(shot);
    if (onCore) dent(scene, flagship);
    else countMiss(scene);
  }
}

function dent(scene: Scene, flagship: number): void {
  const { world, rules, Health } = scene;
  countHit(scene);
  const hits = kit.inRound(world, rules.flagshipHealth) - --Health.points[flagship];
  if (Health.points[flagship] === 0) scuttle(scene, flagship);
  else if (hits % rules.escortHits === 0) callEscort(scene);
}

/** All that is in the air goes down with it. */
function scuttle(scene: Scene, flagship: number): void {
  const { world, rules, hangar, Velocity, Timer, Jink, Muster } = scene;
  pay(scene, flagship, rules.flagshipPoints);
  world.emit("sink", flagship);
  world.despawnAll(scene.ships, scene.projectiles, scene.shots);
  world.add(flagship, Sinking);
  Muster.shipsLeft[hangar] = Velocity.x[flagship] = Velocity.y[flagship] = 0;
  Timer.ticksLeft[flagship] = SINKING_TICKS;
  Jink.ticksLeft[flagship] = SINKING_TICKS + 1;
}

/** It hurts to touch, and takes all the heart's health if it gets past. */
export function driveFlagship(scene: Scene): void {
  const { world, player, flagships, Position, Health } = scene;
  for (const flagship of flagships.entities) {
    if (world.has(flagship, Sinking)) continue;
    if (Position.x[flagship] <= FLAGSHIP_WIDTH / 2) {
      if (world.has(player, kit.Invincible)) world.remove(player, kit.Invincible);
      hitHeart(scene, "let the flagship past", Health.points[player]);
    } else if (!world.has(flagship, Arriving) && touchesHeart(scene, flagship)) {
      hitHeart(scene, "rammed by the flagship");
    }
  }
}
