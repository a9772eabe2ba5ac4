import * as kit from "gambit-arcade/kit";
import { quotaOf, type Rules } from "./rules.ts";

export function idea(rules: Rules): string {
  const foes = kit.listed([
    kit.inSomeRound(rules, rules.traps) && "an X",
    kit.inSomeRound(rules, rules.patrols) && "a patrol",
    kit.inSomeRound(rules, rules.hunters) && "a hunter",
    kit.inSomeRound(rules, rules.fenceRestSeconds) && "the fence",
  ], "or");
  const cost = kit.listed([
    rules.trapCoins > 0 && kit.counted(rules.trapCoins, "coin"),
    rules.trapSeconds > 0 && kit.counted(rules.trapSeconds, "second"),
    rules.lives > 0 && "a life",
  ]);
  const special = kit.listed([
    kit.counted(rules.specialCoins, "coin"),
    rules.specialSeconds > 0 && kit.counted(rules.specialSeconds, "more second"),
  ]);
  return kit.prose(
    "Collect each level's quota. A * is 1 coin.",
    rules.specialChance > 0 && `A $ is ${special}.`,
    rules.topMultiplier > 1 && "Quick pickups build a chain that multiplies your points.",
    foes && cost && `${foes} takes ${cost}.`,
    `You lose if ${foes && rules.lives > 0 ? "the time or your lives run" : "the time runs"} out.`,
  );
}

export function tip(rules: Rules): string {
  const uses = kit.listed([
    kit.inSomeRound(rules, rules.hunters) && "smashes hunters for coins",
    kit.inSomeRound(rules, rules.fenceRestSeconds) && "is the only way through the fence",
  ]);
  return uses
    ? `The shield ${uses}.`
    : "The shield refills slowly. Save it for a coin behind a trap.";
}

export function rounds(rules: Rules): string[] {
  return kit.banners(rules, [
    [rules.topMultiplier > 1 ? 1 : 0, "chains", "grab coins quickly to multiply your points"],
    [kit.firstRound(rules.patrols), "patrols", "cross a dotted rail behind its bar"],
    [kit.firstRound(rules.hunters), "hunters", "outrun them, or smash them with the shield"],
    [
      kit.firstRound(rules.fenceRestSeconds),
      "the fence",
      "raise the shield just as it reaches you",
    ],
  ], (at) => {
    const quota = kit.counted(quotaOf(rules, at), "coin");
    return `${quota} in ${kit.counted(kit.inRound(at, rules.seconds), "second")}`;
  });
}
