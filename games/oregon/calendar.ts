const MONTHS = {
  March: 31,
  April: 30,
  May: 31,
  June: 30,
  July: 31,
  August: 31,
  September: 30,
  October: 31,
  November: 30,
  December: 31,
  January: 31,
};

export interface CalendarDate {
  readonly month: string;
  /** From 1. */
  readonly date: number;
  readonly monthLength: number;
}

/** Indexed by the days since 1 March. */
export const DATES: readonly CalendarDate[] = Object.entries(MONTHS).flatMap((
  [month, monthLength],
) => Array.from({ length: monthLength }, (_, i) => ({ month, date: i + 1, monthLength })));

/** 31 December, which still counts. */
export const LAST_DAY = DATES.length - MONTHS.January - 1;

/**
 * The chance that this day is one of `left` still to come in its month. Drawing day by day like
 * this gives every set of days the same chance, and leaves no future in the state to be read.
 */
export function chanceToday(day: number, left: number): number {
  const { date, monthLength } = DATES[day];
  return left / (monthLength - date + 1);
}

export function nameOfDay(day: number): string {
  return `${DATES[day].date} ${DATES[day].month}`;
}
