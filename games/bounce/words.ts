import * as kit from "gambit-arcade/kit";
import { type Rules, sinks } from "./rules.ts";

const GIFTS = [
  { chance: "moreChance", mark: "(M)", gift: "more balls" },
  { chance: "wideChance", mark: "(W)", gift: "width" },
  { chance: "laserChance", mark: "(L)", gift: "lasers" },
] as const;

type Gift = (typeof GIFTS)[number];

function giftsOf(rules: Rules): readonly Gift[] {
  return GIFTS.filter(({ chance }) => rules.mostCapsules && kit.inSomeRound(rules, rules[chance]));
}

export function idea(rules: Rules): string {
  const gifts = giftsOf(rules).map(({ mark, gift }) => `${mark} for ${gift}`);
  const crushes = sinks(rules, { round: rules.rounds || Infinity });
  return kit.prose(
    "Keep the ball in play with your paddle, and break every block.",
    rules.blockPoints > 0 && "Blocks broken in one flight are worth more and more.",
    gifts.length > 0 && `Catch ${kit.listed(gifts)}.`,
    `A miss costs a life${rules.keepsLives ? ", and none comes back" : ""}.`,
    `You lose with no lives left${crushes ? ", or if the wall sinks to the dotted line" : ""}.`,
  );
}

export function tip(rules: Rules): string {
  return kit.prose(
    "The paddle's edges send the ball out sharper. Get it behind the wall.",
    rules.lastBlocks > 0 &&
      `With ${kit.counted(rules.lastBlocks, "block")} left, the paddle fires by itself.`,
  );
}

export function rounds(rules: Rules): string[] {
  const tough = kit.firstRound(rules.toughShare);
  const toughHits = (round: number): number => kit.inRound({ round }, rules.toughHits);
  const tougher = tough &&
    kit.firstRound(rules.toughHits.map((hits, i) => Number(i >= tough && hits > toughHits(tough))));
  return kit.banners(rules, [
    [kit.firstRound(rules.explosiveShare), "explosive blocks", "hit <***> to set off a blast"],
    ...capsules(rules),
    [tough, "tough blocks", `they take ${toughHits(tough)} hits each`],
    [tougher, "tougher blocks", `they take ${toughHits(tougher)} hits each`],
    [
      rules.sinkSeconds > 0 ? rules.sinksFromRound : 0,
      "a sinking wall",
      "break it before it reaches the dotted line",
    ],
  ], (at) => plainRound(rules, at));
}

/** Capsules that first fall in the same round share a line in its banner. */
function capsules(rules: Rules): kit.Arrival[] {
  const all = giftsOf(rules);
  const rounds = all.map(({ chance }) => kit.firstRound(rules[chance]));
  return [...new Set(rounds)].map((round) => {
    const gifts = all.filter((_, i) => rounds[i] === round);
    return [
      round,
      `capsules ${gifts.map(({ mark }) => mark).join("")}`,
      `catch them for ${kit.listed(gifts.map(({ gift }) => gift))}`,
    ];
  });
}

function plainRound(rules: Rules, at: { readonly round: number }): string {
  const density = kit.inRound(at, rules.blockDensity);
  const even = density === 1 ? "the full wall" : density === 0.5 ? "half a wall" : "part of a wall";
  const isLastChance = !rules.keepsLives && kit.inRound(at, rules.lives) === 1;
  const wall = rules.shapedWalls ? "a new wall" : even;
  return isLastChance ? `${wall}, and no second chance` : wall;
}
