import { Random } from "../../ecs/random.ts";

const RESAMPLES = 2000;
const OUTSIDE_EACH_END = 0.025;

export interface Estimate {
  readonly iqm: number;
  /** 95%, by a bootstrap that draws from each stage by itself. */
  readonly interval: readonly [number, number];
}

export function mean(values: readonly number[] | Float64Array): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum / values.length;
}

/** The mean of the middle half. A few lucky episodes cannot move it, nor can one easy stage. */
export function interquartileMean(values: readonly number[]): number {
  const quarter = Math.floor(values.length / 4);
  return mean(Float64Array.from(values).sort().subarray(quarter, values.length - quarter));
}

/** Of all the stages' scores together. The same scores always give the same interval. */
export function estimate(stages: readonly (readonly number[])[]): Estimate {
  const random = new Random().seed(0);
  const resample = (scores: readonly number[]): number[] =>
    scores.map(() => scores[random.int(0, scores.length - 1)]);
  const draws = Float64Array
    .from({ length: RESAMPLES }, () => interquartileMean(stages.flatMap(resample))).sort();
  const outside = OUTSIDE_EACH_END * RESAMPLES;
  return {
    iqm: interquartileMean(stages.flat()),
    interval: [draws[outside], draws[RESAMPLES - 1 - outside]],
  };
}

/** With three decimals, and no sign on a zero. */
export function showShare(share: number): string {
  return (Math.round(1000 * share) / 1000).toFixed(3);
}
