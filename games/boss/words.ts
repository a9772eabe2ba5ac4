import * as kit from "gambit-arcade/kit";
import { type Script, SCRIPTS } from "./patterns.ts";
import { isDrawn, type Rules } from "./rules.ts";

/** By round: 1 where its script has the thing. */
function scripted({ scripts }: Rules, has: (script: Script) => unknown): number[] {
  return scripts.map((script) => has(SCRIPTS[script]) ? 1 : 0);
}

function hasPieces(rules: Rules): boolean {
  return [rules.kings, rules.rooks, rules.bishops, rules.pawns]
    .some((byRound) => kit.inSomeRound(rules, byRound));
}

/** Whether a round that is played has the thing, or draws its script and so may have it. */
function mayMeet(rules: Rules, has: (script: Script) => unknown): boolean {
  return isDrawn(rules, rules.rounds || Infinity) || kit.inSomeRound(rules, scripted(rules, has));
}

export function idea(rules: Rules): string {
  const lasers = mayMeet(rules, ({ attacks, knight }) => attacks.length > 0 || knight);
  const pieces = hasPieces(rules);
  const harms = kit.listed([
    pieces && "a bullet",
    pieces && "a piece",
    lasers && "a laser",
    mayMeet(rules, ({ snake }) => snake) && "the snake",
  ], "or");
  const left = rules.rounds - rules.startRound + 1;
  const goal = rules.rounds > 0 ? kit.counted(left, "round") : "all that you can";
  return kit.prose(
    `Survive ${goal} of the king's attacks.`,
    pieces && "Pieces show each move before they make it.",
    pieces && rules.grazePoints > 0 && "Slip close past bullets to graze them for points.",
    lasers && "A dotted line warns of a laser, whose trail burns for a moment.",
    harms && `${harms} costs 1 of your ${rules.health} HP, and you lose at 0.`,
  );
}

export function tip(rules: Rules): string {
  if (hasPieces(rules)) {
    return "Only the heart's very middle can be shot. Keep grazing, unhurt, to multiply the points.";
  }
  return kit.prose(
    "One step off a dotted line is enough.",
    mayMeet(rules, ({ snake }) => snake) && "The snake only goes to the cell that it has marked.",
  );
}

export function rounds(rules: Rules): string[] {
  const first = (has: (script: Script) => unknown): number => kit.firstRound(scripted(rules, has));
  const second = (pieces: readonly number[]): number => kit.firstRound(pieces.map((n) => n - 1));
  const isBarrage = ({ attacks }: Script): boolean => attacks.includes("quadrants");
  return kit.banners(rules, [
    [kit.firstRound(rules.kings), "the king", "dodge his bullets, and pass close for points"],
    [kit.firstRound(rules.rooks), "the rook", "step off the rank or file that it marks"],
    [kit.firstRound(rules.bishops), "the bishop", "step off the diagonal that it marks"],
    [kit.firstRound(rules.pawns), "pawns", "touch one to take it, before it is a queen"],
    [second(rules.rooks), "a second rook", "watch both of their marks"],
    [second(rules.bishops), "a second bishop", "watch both of their marks"],
    [
      first((one) => one.attacks.length > 0 && !isBarrage(one)),
      "lasers",
      "step off the dotted lines",
    ],
    [first(isBarrage), "a barrage", "run for the safe quadrant"],
    [first(({ snake }) => snake), "the snake", "it goes to where you were, so keep moving"],
    [first(({ knight }) => knight), "the knight", "keep off its L-shaped moves"],
  ], (at) => {
    if (isDrawn(rules, at.round)) return "anything goes";
    const { name } = SCRIPTS[kit.inRound(at, rules.scripts)];
    return `${name}: survive ${kit.counted(kit.inRound(at, rules.roundSeconds), "second")}`;
  });
}
