import * as kit from "gambit-arcade/kit";
import { accuracy } from "./chain.ts";
import { Jammed, type Scene } from "./scene.ts";

export function setUpRound(scene: Scene): void {
  const { world, rules, hangar, bombBay, player, Tally, Timer } = scene;
  world.despawnAll(scene.shots, scene.ships, scene.bombs, scene.projectiles, scene.flagships);
  Timer.ticksLeft[hangar] = kit.toTicks(kit.inRound(world, rules.shipSeconds) / 2);
  Timer.ticksLeft[bombBay] = kit.toTicks(kit.inRound(world, rules.bombSeconds));
  scene.Wave.shipsLeft[hangar] = 0;
  Tally.points[player] = Tally.hits[player] = Tally.misses[player] = 0;
  scene.Heat.level[player] = 0;
  world.remove(player, Jammed);
}

/** A hit on the heart also ends its chain. */
export function hitHeart({ world, rules, player, Chain }: Scene, cause: string, points = 1): void {
  const hit = { cause, points, invincibleSeconds: rules.invincibleSeconds };
  if (kit.hurt(world, player, hit)) Chain.hits[player] = 0;
}

function hasRoundPoints({ rules, player, Tally }: Scene): boolean {
  return Tally.points[player] >= rules.roundPoints;
}

/** From then on the round sends nothing new but its flagship, so there is nothing to wait for. */
export function isFlagshipDue(scene: Scene): boolean {
  return hasRoundPoints(scene) && kit.inRound(scene.world, scene.rules.flagshipHealth) > 0;
}

/** The rounds won, and the share of this one's targets. A hit on the flagship counts as a ship. */
export function progress({ world, rules, player, flagships, Tally, Health }: Scene): number {
  const hits = kit.inRound(world, rules.flagshipHealth);
  const landed = flagships.size > 0 ? hits - Health.points[flagships.first] : 0;
  const done = Math.min(Tally.points[player], rules.roundPoints) + landed * rules.shipPoints;
  return world.round - 1 + done / (rules.roundPoints + hits * rules.shipPoints);
}

export function finishRound(scene: Scene): void {
  if (hasRoundPoints(scene) && isCleared(scene) && kit.isPlaying(scene.world)) payAndGoOn(scene);
}

/** Whether the round has no flagship, or that has sunk. */
function isCleared(scene: Scene): boolean {
  const { flagships, Health, Timer } = scene;
  if (!isFlagshipDue(scene)) return true;
  const ship = flagships.first;
  return ship !== kit.NOBODY && Health.points[ship] === 0 && Timer.ticksLeft[ship] === 0;
}

/** The bonuses go to the score alone: they do not count towards the next round's points. */
function payAndGoOn(scene: Scene): void {
  const { world, rules, player, Health } = scene;
  const aimBonus = Math.round(rules.accuracyPoints * accuracy(scene));
  kit.addScore(world, Health.points[player] * rules.healthPoints, "HP left", rules.healthPoints);
  kit.addScore(world, aimBonus, "Aim (%)", rules.accuracyPoints / 100);
  if (!kit.nextRound(world, rules)) return;
  Health.points[player] = Math.min(rules.health, Health.points[player] + rules.repairs);
  setUpRound(scene);
}
