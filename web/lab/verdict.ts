import type { EpisodeResult } from "../../bots/episode.ts";
import { type BySeed, couldBeChance, differs, mean } from "../../bots/statistics.ts";
import { counted } from "../../common/words.ts";

/** A sentence or two on how a bot has done. */
export interface Verdict {
  readonly text: string;
  readonly tone: "plain" | "good" | "bad";
}

export function showScore(score: number): string {
  return score.toLocaleString("en", { maximumFractionDigits: 1 });
}

export function bySeed(results: readonly EpisodeResult[]): BySeed {
  return {
    wins: results.map(({ outcome }) => Number(outcome === "won")),
    scores: results.map(({ score }) => score),
  };
}

/** Whether a version is ahead of the one called `name`: by wins and then by score, as in `compare`. */
export function didItHelp(
  results: readonly EpisodeResult[],
  name: string,
  others: readonly EpisodeResult[],
): Verdict {
  const [own, other] = [bySeed(results), bySeed(others)];
  const [wins, otherWins] = [own, other].map(({ wins }) => wins.filter(Boolean).length);
  const gaps = own.scores.map((score, seed) => score - other.scores[seed]);
  const [more, less] = [1, -1].map((sign) => gaps.filter((gap) => sign * gap > 0).length);
  const lead = wins - otherWins || mean(gaps);
  if (wins === otherWins && more + less === 0) {
    return { text: `No change from ${name}: the same score on every seed.`, tone: "plain" };
  }
  const isChance = couldBeChance(own, other);
  const sentences = [
    `${lead > 0 ? "Ahead of" : lead < 0 ? "Behind" : "Level with"} ${name}:`,
    wins === otherWins ? "as many wins," : `${counted(wins, "win")} to ${otherWins},`,
    `and ${showScore(Math.abs(mean(gaps)))} ${mean(gaps) < 0 ? "fewer" : "more"} points a game.`,
    `It scores more on ${more} of ${gaps.length} seeds, and less on ${less}.`,
    describeChance(isChance, !differs(own.scores, other.scores)),
  ];
  return { text: sentences.join(" "), tone: isChance ? "plain" : lead > 0 ? "good" : "bad" };
}

/** The lead is in wins if those differ, and then the test of the points may disagree with it. */
function describeChance(leadIsChance: boolean, pointsAreChance: boolean): string {
  if (leadIsChance === pointsAreChance) {
    return leadIsChance ? "That could be chance." : "That is too much to be chance.";
  }
  const [unsure, sure] = leadIsChance ? ["wins", "points"] : ["points", "wins"];
  return `The gap in ${unsure} could be chance, but the gap in ${sure} is too big for that.`;
}
