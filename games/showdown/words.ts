import * as kit from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

export function idea(rules: Rules): string {
  const harms = kit.listed([
    "a projectile",
    "a crash",
    "a ship that gets past",
    kit.inSomeRound(rules, rules.bombSeconds) && "a bomb that blows",
  ], "or");
  return kit.prose(
    goal(rules),
    `${harms} costs 1 of your ${rules.health} HP, and you lose at 0.`,
    kit.inSomeRound(rules, rules.flagshipHealth) &&
      "Sink the flagship through its core: if it gets past, you lose.",
  );
}

function goal(rules: Rules): string {
  const points = kit.counted(rules.roundPoints, "point");
  if (rules.mostMultiplier > 1) {
    return `Shoot ships worth ${points} in each round. Hits in a row multiply your score, up to ` +
      `${rules.mostMultiplier} times.`;
  }
  const prices = kit.listed([
    `${rules.shipPoints} for a ship`,
    kit.inSomeRound(rules, rules.bombSeconds) && `${rules.bombPoints} for a bomb`,
    rules.projectilePoints > 0 && `${rules.projectilePoints} for a projectile`,
  ]);
  return `Score ${points} in each round: ${prices}.`;
}

export function tip({ shotHeat }: Rules): string {
  return shotHeat > 0
    ? "Tap to fire, and leave autofire off: misses heat the gun until it jams."
    : "Keep firing and sweep up and down near the left edge. Projectiles aim at where you were.";
}

export function rounds(rules: Rules): string[] {
  const [scouts, weavers, divers, snipers] = [
    rules.scoutOdds,
    rules.weaverOdds,
    rules.diverOdds,
    rules.sniperOdds,
  ].map(kit.firstRound);
  // While all the odds are 0, scouts come singly.
  const firstScouts = [weavers, divers, snipers].includes(1) ? scouts : 1;
  const aim = rules.shotHeat > 0 ? "line up, then fire. Misses heat the gun" : "let none get past";
  return kit.banners(rules, [
    [firstScouts, "scouts", aim],
    [weavers, "weavers", "aim ahead of their wave"],
    [divers, "divers", "after the !!, shoot or sidestep"],
    [snipers, "snipers", "they aim ahead of you, so change course"],
    [kit.firstRound(rules.bombSeconds), "bombs", "shoot them before they blow"],
    [kit.firstRound(rules.flagshipHealth), "the flagship", "clear the sky, then hit its core"],
  ], ({ round }) => round === rules.rounds ? "the last wave" : "another wave");
}
