// A JavaScript bot in the worker, behind the same adapter as on the command line.
import { format } from "node-inspect-extracted";
import { adaptModule } from "../../bots/module.ts";
import type { BotContext, UserBot } from "../../bots/user_bot.ts";
import { describeMissedField } from "./advice.ts";
import { fileName } from "./languages.ts";

const file = fileName("js");

/** The language itself looks for these on any object. */
const PROBED_NAMES = ["then", "toJSON"];
const MAX_MISSED_NAMES = 3;

export interface Output {
  print(text: string): void;
  advise(text: string): void;
}

export function loadJavaScript(
  code: string,
  context: BotContext,
  { print, advise }: Output,
): Promise<UserBot> {
  let isFormatting = false;
  function log(...values: unknown[]): void {
    isFormatting = true;
    try {
      print(`${format(...values)}\n`);
    } finally {
      isFormatting = false;
    }
  }
  for (const method of ["log", "info", "debug", "warn", "error", "dir", "table"] as const) {
    console[method] = log;
  }
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const load = (): Promise<object> => import(url).finally(() => URL.revokeObjectURL(url));
  const lineOf = ({ stack }: Error): number => parseInt(String(stack).split(`${url}:`)[1]);
  const at = (line: number): string => line ? ` at ${file}, line ${line}` : "";

  function explain(error: unknown): string {
    if (!(error instanceof Error)) return format(error);
    const importLine = code.split("\n").findIndex((line) => /^\s*import\b|\bimport\(/.test(line));
    // Each browser words it in its own way.
    if (importLine >= 0 && error instanceof TypeError && /module|specifier/i.test(error.message)) {
      return `the lab runs one file, which can import nothing${at(importLine + 1)}`;
    }
    return `${error.name}: ${error.message}${at(lineOf(error) || lineOfSyntaxError(error, url))}`;
  }

  const missedNames = new Set<string>();
  function missed(name: string, known: readonly string[]): void {
    // The formatter tries many names on an object, to see what sort it is.
    if (isFormatting || PROBED_NAMES.includes(name)) return;
    if (missedNames.has(name) || missedNames.size === MAX_MISSED_NAMES) return;
    missedNames.add(name);
    advise(
      `it read undefined${at(lineOf(new Error()))}: ${describeMissedField(name, known, "js")}`,
    );
  }

  return adaptModule({ file, load, explain, missed }, context);
}

/** A syntax error has no stack. The browser tells its place only when it is reported. */
function lineOfSyntaxError(error: Error, url: string): number {
  let line = 0;
  addEventListener("error", (event) => {
    event.preventDefault();
    if (event.filename === url) line = event.lineno;
  }, { once: true });
  reportError(error);
  return line;
}
