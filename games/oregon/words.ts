import {
  type Command,
  counted,
  type GameEvent,
  printable,
  prose,
  quote,
  truncate,
} from "gambit-arcade/kit";
import { nameOfDay } from "./calendar.ts";
import { MISHAPS } from "./mishaps.ts";
import type { Observation } from "./observation.ts";
import { ACTIONS, HUNT, mean, poundsPerDayOf, type Rules, TRAVEL } from "./rules.ts";

export const COMMANDS: readonly string[] = [...ACTIONS, "status", "help", "quit"];

const MAX_SHOWN_NAME_LENGTH = 24;

export function traveller(name: string): string {
  return truncate(printable(name.trim().slice(0, 1000)), MAX_SHOWN_NAME_LENGTH) || "Traveller";
}

export function idea(rules: Rules): string {
  const { miles, badDaysPerMonth, events } = rules;
  const eats = ACTIONS.some((_, action) => poundsPerDayOf(rules, action) > 0);
  return prose(
    `Take a wagon ${counted(miles, "mile")} from New York City to Oregon, starting on 1 March.`,
    eats && "You eat every day.",
    badDaysPerMonth > 0 && `You lose health on ${counted(badDaysPerMonth, "day")} a month.`,
    events && "Each month brings a mishap.",
    "The journey is lost if food or health runs out, or 31 December passes.",
  );
}

/** What a typed line means. Only the first three commands take time. */
export function interpret(line: string, seen: Observation, rules: Rules): Command {
  const word = line.trim().toLowerCase();
  const command = /^[1-6]$/.test(word) ? COMMANDS[Number(word) - 1] : word;
  if (ACTIONS.includes(command)) return { action: ACTIONS.indexOf(command) };
  if (command === "quit") return "quit";
  if (command === "status") return { reply: status(seen, rules) };
  if (command === "help") return { reply: help(rules) };
  return { reply: [`${quote(line.trim())} is not a command. Try ${COMMANDS.join(", ")}.`] };
}

function status(seen: Observation, rules: Rules): string[] {
  return [
    `It is ${nameOfDay(seen.day)}, with ${counted(seen.daysLeft, "day")} left.`,
    `Food: ${seen.food} lb. Health: ${seen.health} of ${rules.health}.`,
    `Travelled: ${counted(seen.miles, "mile")}. Left: ${counted(seen.milesLeft, "mile")}.`,
  ];
}

/** The latest day's news, and then how the journey stands. */
export function describe(seen: Observation, rules: Rules, events: readonly GameEvent[]): string[] {
  const news = journal(events).slice(-3).map(({ day, text }) => `${nameOfDay(day)}: ${text}`);
  if (seen.ending !== "none") return [...news, ending(seen, "")];
  return [...news, ...status(seen, rules), warning(seen, rules) ?? ""];
}

export function help(rules: Rules): string[] {
  const range = (span: readonly number[]): string => span.join("-");
  return [
    `travel  ${range(rules.travelDays)} days, for ${range(rules.travelMiles)} miles`,
    `rest    ${range(rules.restDays)} days, for ${rules.restHealth} health, up to ${rules.health}`,
    `hunt    ${range(rules.huntDays)} days, for ${rules.huntPounds} lb of food`,
    "status  food, health, distance and the date",
    "help    this list",
    "quit    leave the game",
  ];
}

function tell({ kind, value }: GameEvent): string {
  const sentences: Record<string, string> = {
    "travel": `You travel ${counted(value, "mile")}.`,
    "rest": value > 0 ? `You rest, and regain ${value} health.` : "You rest, though you are well.",
    "hunt": `You hunt, and bring back ${value} lb.`,
    "bad day": "It is a bad day.",
    "hurt": `You lose ${value} health.`,
    "mishap": MISHAPS[value],
    "food lost": `You lose ${value} lb.`,
    "days lost": `It holds you up for ${counted(value, "day")}.`,
  };
  return sentences[kind];
}

/** One entry for each day on which something happened, oldest first. */
export function journal(events: readonly GameEvent[]): { day: number; text: string }[] {
  const entries: { day: number; text: string }[] = [];
  for (const event of events) {
    const last = entries.at(-1);
    if (last?.day === event.tick) last.text += ` ${tell(event)}`;
    else entries.push({ day: event.tick, text: tell(event) });
  }
  return entries;
}

/** The most pressing thing to know before the next command, if anything is. */
export function warning(seen: Observation, rules: Rules): string | undefined {
  const trip = rules.travelDays[1] * poundsPerDayOf(rules, TRAVEL);
  const hunt = rules.huntDays[1] * poundsPerDayOf(rules, HUNT);
  if (seen.food <= trip + hunt) return `Food is running out: ${seen.food} lb left. Hunt soon.`;
  if (seen.health <= 2 && seen.health < rules.health) return "Your health is failing. Rest soon.";
  const daysNeeded = seen.milesLeft / mean(rules.travelMiles) * mean(rules.travelDays);
  if (seen.daysLeft > daysNeeded + rules.travelDays[1]) return undefined;
  return `Time is running out: ${counted(seen.daysLeft, "day")} for ${
    counted(seen.milesLeft, "mile")
  }.`;
}

export function ending(seen: Observation, name: string): string {
  const who = traveller(name);
  const when = `on ${nameOfDay(seen.day)}`;
  const short = `${counted(seen.milesLeft, "mile")} from Oregon`;
  return {
    arrived: `${who} reaches Oregon ${when}, with ${counted(seen.daysLeft, "day")} to spare!`,
    starved: `The food runs out ${when}. ${who} starves, ${short}.`,
    died: `Health gives out ${when}. ${who} dies, ${short}.`,
    late: `The year is over, and snow closes the passes. ${who} is stranded, ${short}.`,
    none: `${who} leaves the trail ${when}, ${short}.`,
  }[seen.ending];
}
