// For briefings and banners that follow the rules in force.
import type { Rounds } from "../systems/rounds.ts";

/** "1 second", or "5 seconds". */
export function counted(number: number, unit: string): string {
  return `${number} ${unit}${number === 1 ? "" : "s"}`;
}

/** Some words, or false where the rules in force leave them out. */
export type Phrase = string | false;

/** "a, b and c". It leaves out a phrase that is false. */
export function listed(phrases: readonly Phrase[], conjunction = "and"): string {
  const items = phrases.filter(Boolean);
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${conjunction} `);
}

/** Joins sentences, and gives each its capital. It leaves out one that is false. */
export function prose(...sentences: readonly Phrase[]): string {
  return sentences.flatMap((text) => text ? text[0].toUpperCase() + text.slice(1) : []).join(" ");
}

/** The first round for which a list by round is above 0, or 0 if there is none. */
export function firstRound(byRound: readonly number[]): number {
  return byRound.findIndex((amount) => amount > 0) + 1;
}

/** Whether a list by round is above 0 in any round that is played. */
export function inSomeRound({ startRound, rounds }: Rounds, byRound: readonly number[]): boolean {
  return byRound.slice(Math.min(startRound, byRound.length) - 1, rounds || undefined).some(Boolean);
}

/** `[round, name, advice]`: a thing that first appears in that round, or never if it is 0. */
export type Arrival = readonly [round: number, name: string, advice: string];

/**
 * A banner for each round: what is new in it and what to do, or only the names if several things
 * are new, or else `otherwise`. A game without end has them until nothing more is new.
 */
export function banners(
  { rounds }: Rounds,
  arrivals: readonly Arrival[],
  otherwise: (at: { readonly round: number }) => string,
): string[] {
  const length = rounds || Math.max(0, ...arrivals.map(([round]) => round)) + 1;
  return Array.from({ length }, (_, i) => {
    const fresh = arrivals.filter(([round]) => round === i + 1);
    const lines = fresh.map(([, name, advice]) => fresh.length > 1 ? name : `${name}: ${advice}`);
    return prose(listed(lines) || otherwise({ round: i + 1 }));
  });
}
