import { quote, unknownName } from "../engine/errors.ts";

/** Words that people use for one thing. A game has at most one of each row. */
const SYNONYMS = [
  ["none", "wait", "stay", "stop", "idle", "noop", "nothing"],
  ["action", "fire", "shoot", "space", "jump", "dash"],
];
const DIRECTIONS = ["up", "down", "left", "right"];
const WORD = new RegExp(`${[...SYNONYMS.flat(), ...DIRECTIONS].join("|")}|[a-z\\d]+`, "g");

/** What an action's name means, whatever the order, case and joining of its words. */
function meaningOf(name: string): string[] {
  const words = (name.toLowerCase().match(WORD) ?? [])
    .map((word) => SYNONYMS.find((row) => row.includes(word))?.[0] ?? word);
  return [...new Set(words)].filter((word) => word !== "none").sort();
}

/** Says that there is no such action, and which was probably meant. */
export function describeUnknownAction(name: string, actions: readonly string[]): string {
  const words = meaningOf(name);
  const meant = actions.find((action) => action.toLowerCase() === name.toLowerCase()) ??
    actions.find((action) => meaningOf(action).join() === words.join());
  // A name that is spelt rightly, such as "left-right", is no slip of a letter.
  const isMisspelt = words.some((word) => word !== "action" && !DIRECTIONS.includes(word));
  if (!meant && isMisspelt) return unknownName("action", name, actions).message;
  const advice = meant ? `did you mean "${meant}"?` : `choose from ${actions.join(", ")}`;
  return `unknown action ${quote(name)}; ${advice}`;
}
