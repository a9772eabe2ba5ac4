import * as kit from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";

export function idea(rules: Rules): string {
  const hazards = kit.listed([
    kit.inSomeRound(rules, rules.liveTiles) && "a live tile",
    kit.inSomeRound(rules, rules.sparksPerSecond) && "a spark",
    kit.inSomeRound(rules, rules.decoys) && "a crossed decoy",
  ], "or");
  return kit.prose(
    task(rules),
    `A miss costs ${rules.missDamage} of your ${rules.health} HP.`,
    hazards && `${hazards} costs ${rules.shockDamage}.`,
    "You lose at 0 HP.",
  );
}

function task({ inOrder, moveSeconds, growth }: Rules): string {
  if (inOrder) {
    return "A numbered path flashes. Walk its tiles in order, from memory, before the floor is " +
      "electrified.";
  }
  const time = `${growth > 0 ? "at most " : ""}${kit.counted(moveSeconds, "second")}`;
  return `The safe tiles flash green. Then you have ${time} to stand on one, before the rest are ` +
    "electrified.";
}

export function tip({ inOrder, secondPoints }: Rules): string {
  return kit.prose(
    inOrder
      ? "Remember the path as one shape, and pick your first step while it still shows."
      : "Count the columns and rows from your heart to the tile, and walk them one at a time.",
    secondPoints > 0 && "The sooner you are there, the more you score.",
  );
}

export function rounds(rules: Rules): string[] {
  return kit.banners(rules, [
    [rules.inOrder ? 1 : 0, "a path", "remember the numbers, then walk them in order"],
    [kit.firstRound(rules.liveTiles), "live tiles", "steer round the zigzags"],
    [kit.firstRound(rules.sparksPerSecond), "sparks", "keep out of a lane that shows arrows"],
    [kit.firstRound(rules.decoys), "decoys", "remember the crossed tiles, and keep off them"],
  ], (at) => {
    const tiles = kit.inRound(at, rules.safeTiles);
    const flash = kit.counted(kit.inRound(at, rules.flashSeconds), "second");
    const task = rules.inOrder
      ? `a path of ${kit.counted(tiles, "step")}`
      : `${kit.counted(tiles, "safe tile")}, shown for ${flash}`;
    return rules.mustPassLast && at.round === rules.rounds ? `${task}, and you must pass` : task;
  });
}
