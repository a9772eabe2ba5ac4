import stripJsonComments from "strip-json-comments";
import * as v from "valibot";
import { InputError, quote } from "../engine/errors.ts";
import { printable, truncate } from "../engine/text.ts";

/** Decodes a text file as people save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(sniffEncoding(bytes)).decode(bytes);
}

/** Needs the first two bytes. Without a mark, UTF-16 shows by the zero half of an ASCII letter. */
export function sniffEncoding([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message : "it is nested too deeply";
    throw new InputError(`not valid JSON (${truncate(printable(cause), 140)})`);
  }
}

/** For files that people write by hand: comments and trailing commas are allowed. */
export function parseJsonc(text: string): unknown {
  return parseJson(stripJsonComments(text, { trailingCommas: true }));
}

/** The comments in such a file. Strings are matched too, since one may hold `//`. */
export function commentsIn(text: string): string[] {
  const found = text.match(/"(?:\\.|[^"\\])*"|\/\/.*|\/\*[^]*?\*\//g) ?? [];
  return found.filter((part) => part.startsWith("/"));
}

/** Checks a value against a schema, and names the first field that is wrong. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const field = path === null ? "the whole" : quote(path);
  if (issue.expected === "never") throw new InputError(`${field} is not a known field`);
  if (issue.input === undefined) throw new InputError(`${field} is missing`);
  throw new InputError(
    `${field} should be ${issue.expected ?? issue.type}, not ${quote(issue.input)}`,
  );
}

/** A `JSON.stringify` replacer that writes typed arrays as plain ones. */
export function plainArrays(_key: string, value: unknown): unknown {
  return ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
}
