/** A bot's time for all its episodes. */
export interface Budget {
  readonly seconds: number;
  /** What each tick that it has played adds, so that a bot that lasts longer may think as much. */
  readonly secondsPerTick: number;
}

const USUAL = { secondsPerEpisode: 3, minSeconds: 60, millisecondsPerTick: 3 };

export const ABOUT_USUAL_BUDGET = `${USUAL.secondsPerEpisode} an episode and at least ` +
  `${USUAL.minSeconds}, and ${USUAL.millisecondsPerTick} ms more for each tick played`;

/** What `compare` gives a bot, unless `--budget` is given. */
export function usualBudget(episodes: number): Budget {
  return {
    seconds: Math.max(USUAL.minSeconds, USUAL.secondsPerEpisode * episodes),
    secondsPerTick: USUAL.millisecondsPerTick / 1000,
  };
}

/** What `--budget` gives. 0 is no limit. */
export function fixedBudget(seconds: number): Budget {
  return { seconds: seconds || Infinity, secondsPerTick: 0 };
}

export function secondsAllowed({ seconds, secondsPerTick }: Budget, ticks: number): number {
  return seconds + secondsPerTick * ticks;
}

export function describeOverrun(budget: Budget): string {
  const more = budget.secondsPerTick > 0 ? ` and ${1000 * budget.secondsPerTick} ms a tick` : "";
  return `it used up its --budget of ${budget.seconds} s${more}`;
}
