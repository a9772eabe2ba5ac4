import { Random } from "../ecs/random.ts";

/** The z-score of a two-sided 95% interval. */
const Z_95 = 1.959964;
const RESAMPLES = 2000;
const OUTSIDE_EACH_END = 0.025;

export function mean(values: readonly number[] | Float64Array): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum / values.length;
}

/** A statistic's 95% interval, by drawing each stage's scores anew. Equal scores give an equal one. */
export function bootstrap(
  stages: readonly (readonly number[])[],
  statistic: (stages: readonly (readonly number[])[]) => number,
): [number, number] {
  const random = new Random().seed(0);
  const resample = (scores: readonly number[]): number[] =>
    scores.map(() => scores[random.int(0, scores.length - 1)]);
  const draws = Float64Array.from({ length: RESAMPLES }, () => statistic(stages.map(resample)))
    .sort();
  const outside = OUTSIDE_EACH_END * RESAMPLES;
  return [draws[outside], draws[RESAMPLES - 1 - outside]];
}

/** With three decimals, and no sign on a zero. */
export function showShare(share: number): string {
  return (Math.round(1000 * share) / 1000).toFixed(3);
}

export function wilsonInterval(wins: number, episodes: number): [number, number] {
  if (episodes === 0) return [0, 1];
  const square = Z_95 * Z_95;
  const middle = (wins + square / 2) / (episodes + square);
  const reach = Z_95 * Math.sqrt(wins * (episodes - wins) / episodes + square / 4) /
    (episodes + square);
  return [wins === 0 ? 0 : middle - reach, wins === episodes ? 1 : middle + reach];
}

/** With fewer seeds on which two bots differ, even winning them all could be chance at 5%. */
const MIN_DIFFERENCES = 6;

/** Whether two bots' scores on the same seeds differ by more than chance would, at 95%. */
export function differs(first: ArrayLike<number>, second: ArrayLike<number>): boolean {
  let sum = 0;
  let squares = 0;
  let differences = 0;
  for (let i = 0; i < first.length; i++) {
    const gap = first[i] - second[i];
    sum += gap;
    squares += gap * gap;
    differences += Number(gap !== 0);
  }
  // If the bots are equal, each gap's sign is a coin toss, and the sum's variance is `squares`.
  return differences >= MIN_DIFFERENCES && Math.abs(sum) > Z_95 * Math.sqrt(squares);
}

/** The same for wins, by McNemar's exact test: on the seeds that only one of them won. */
export function winsDiffer(first: ArrayLike<number>, second: ArrayLike<number>): boolean {
  let [ahead, behind] = [0, 0];
  for (let i = 0; i < first.length; i++) {
    ahead += Number(first[i] > second[i]);
    behind += Number(first[i] < second[i]);
  }
  const tosses = ahead + behind;
  let tail = 0;
  // In logarithms, since the chance of no heads in many tosses is too small for a number.
  let logChance = -tosses * Math.LN2;
  for (let heads = 0; heads <= Math.min(ahead, behind); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - heads) / (heads + 1));
  }
  return tail <= OUTSIDE_EACH_END;
}

/** How a bot did on each seed. A win is 1, and any other end 0. */
export interface BySeed {
  readonly wins: readonly number[];
  readonly scores: readonly number[];
}

/** About the lead of one bot over another: in wins, or in score if they win as often. */
export function couldBeChance(first: BySeed, second: BySeed): boolean {
  return mean(first.wins) === mean(second.wins)
    ? !differs(first.scores, second.scores)
    : !winsDiffer(first.wins, second.wins);
}
