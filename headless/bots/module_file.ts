import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { ModuleSource } from "../../bots/module.ts";
import { isCommonJs } from "../../storage/projects.ts";
import { readUserError } from "../../storage/user_errors.ts";
import { importUserModule } from "../../storage/user_modules.ts";

export function moduleFile(path: string): ModuleSource {
  const url = pathToFileURL(path).href;
  const folder = new URL(".", url).href;
  return {
    file: decodeURIComponent(url.slice(folder.length)),
    load: async () =>
      isCommonJs(path) ? { default: createRequire(url)(path) } : await importUserModule(url),
    explain: (error) => explain(error, folder),
  };
}

/** An error in one line, with the file and line at which it arose, as seen from the bot's folder. */
function explain(error: unknown, folder: string): string {
  if (!(error instanceof Error)) return typeof error === "string" ? error : Deno.inspect(error);
  const { message, frame } = readUserError(error, [folder]);
  const at = frame ? ` at ${frame.file}:${frame.line}` : "";
  // A syntax error quotes the line, and draws an arrow under it.
  const words = message.replace(/\n\s*(\d* *\||[~^]).*/g, "").replace(/\.(?=\s+at |$)/, "");
  const text = (/^\w+Error: /.test(words) ? words : `${error.name}: ${words}`) + at;
  return text.replace(/\s*\n\s*/g, " ").replace(
    /(file:\/\/[^\s"']+?)(?::(\d+)(?::\d+)?)?(?=[\s"']|\.?$)/g,
    (_, url: string, line) =>
      decodeURIComponent(url.replace(folder, "")) + (line ? `, line ${line}` : ""),
  );
}
