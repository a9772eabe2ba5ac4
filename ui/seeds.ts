export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** The UTC date, as in 2027-03-14. */
export function today(now: Date = new Date()): string {
  return now.toISOString().slice(0, 10);
}

/** The UTC date as a number, such as 20270314: the same for everyone. */
export function dailySeed(now?: Date): number {
  return Number(today(now).replaceAll("-", ""));
}

/** The date, as in 2027-03-14, if this is a day's seed, as 20270314 is. */
export function dayOf(seed: number): string | undefined {
  return /^(20\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.exec(String(seed))?.slice(1).join("-");
}
