// A JavaScript bot in the worker, behind the same adapter as on the command line.
import { adaptModule } from "../../bots/module.ts";
import type { BotContext, UserBot } from "../../bots/user_bot.ts";
import { plainArrays } from "../../encoding/json.ts";
import { fileName } from "./languages.ts";

const file = fileName("js");

export function loadJavaScript(
  code: string,
  context: BotContext,
  print: (text: string) => void,
): Promise<UserBot> {
  for (const method of ["log", "info", "debug", "warn", "error"] as const) {
    console[method] = (...values: unknown[]) => print(`${values.map(show).join(" ")}\n`);
  }
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const load = (): Promise<object> => import(url).finally(() => URL.revokeObjectURL(url));

  function explain(error: unknown): string {
    if (!(error instanceof Error)) return show(error);
    const isImport = /module specifier|bare specifier|imported module|module script/i.test(
      error.message,
    );
    const text = isImport
      ? "the lab runs one file, which can import nothing"
      : `${error.name}: ${error.message}`;
    const line = isImport
      ? code.split("\n").findIndex((line) => /^\s*import\b|\bimport\(/.test(line)) + 1
      : parseInt(String(error.stack).split(`${url}:`)[1]) || lineOfSyntaxError(error, url);
    return line ? `${text} at ${file}, line ${line}` : text;
  }

  return adaptModule({ file, load, explain }, context);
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

function show(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(
      value instanceof Set || value instanceof Map ? [...value] : value,
      plainArrays,
    );
  } catch {
    return "[an object that holds itself]";
  }
}
