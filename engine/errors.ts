// Its main entry is CommonJS, and loading one of those adds 30 ms to each start.
import { closest, distance } from "fastest-levenshtein/esm/mod.js";

/** Bad input from a user. Its message is one line that names the cause and the fix. */
export class InputError extends Error {
  /** It tells this error from others. */
  override name = "InputError";
}

const MAX_QUOTE_LENGTH = 40;

/** Someone's text or value, shortened and escaped so that it is safe inside a one-line message. */
export function quote(value: unknown): string {
  const text = describe(value).replace(
    /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu,
    (control) => `\\u{${control.codePointAt(0)?.toString(16)}}`,
  );
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}...` : text;
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_QUOTE_LENGTH));
  if (typeof value !== "object" || value === null) return String(value);
  if (!Array.isArray(value)) return "an object";
  const items = value.slice(0, MAX_QUOTE_LENGTH);
  return `[${items.map((item) => Array.isArray(item) ? "[...]" : describe(item)).join(", ")}]`;
}

/** The error for a name that is not among `known`, with the nearest one if it looks misspelt. */
export function unknownName(what: string, name: string, known: readonly string[]): InputError {
  const typed = name.slice(0, MAX_QUOTE_LENGTH).toLowerCase();
  const lower = known.map((candidate) => candidate.toLowerCase());
  const nearest = lower.find((candidate) => typed.length > 2 && candidate.startsWith(typed)) ??
    closest(typed, lower) ?? "";
  const near = nearest !== "" &&
    (nearest.startsWith(typed) || distance(typed, nearest) <= Math.max(2, nearest.length / 3));
  const advice = near
    ? `did you mean "${known[lower.indexOf(nearest)]}"?`
    : `choose from ${known.join(", ")}`;
  return new InputError(`unknown ${what} ${quote(name)}; ${advice}`);
}

/** The one of `known` that `name` is, in any letter case. */
export function matchName(what: string, name: string, known: readonly string[]): string {
  const match = known.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
  if (match === undefined) throw unknownName(what, name, known);
  return match;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
