import { existsSync } from "node:fs";
import type { LoadFnOutput } from "node:module";
import { decodeText, sniffEncoding } from "../encoding/json.ts";

const LIBRARY = Symbol.for("gambit-arcade");
const SCHEME = "arcade:";

let registered: Promise<void> | undefined;

/** Imports a user's bot or game, which may in turn import "gambit-arcade" and its kit. */
export async function importUserModule<Module>(url: string): Promise<Module> {
  if (!hasImportMap()) await (registered ??= registerLibrary());
  return await import(url);
}

function hasImportMap(): boolean {
  try {
    return import.meta.resolve("gambit-arcade") !== "";
  } catch {
    return false;
  }
}

/** A bare bundle or a binary has no file to map those names to, so it serves its own copy. */
async function registerLibrary(): Promise<void> {
  const modules: Record<string, object> = {
    "gambit-arcade": await import("../mod.ts"),
    "gambit-arcade/kit": await import("../kit.ts"),
  };
  Object.assign(globalThis, { [LIBRARY]: modules });
  (await import("node:module")).registerHooks({
    resolve: (name, context, next) =>
      Object.hasOwn(modules, name)
        ? { url: SCHEME + name, shortCircuit: true }
        : next(name, context),
    load(url, context, next): ReturnType<typeof next> {
      if (!url.startsWith(SCHEME)) return inUtf16(url) ?? next(url, context);
      const name = url.slice(SCHEME.length);
      const from = `globalThis[Symbol.for("${LIBRARY.description}")]["${name}"]`;
      const source = `export const { ${Object.keys(modules[name]).join(", ")} } = ${from};`;
      return { format: "module", source, shortCircuit: true };
    },
  });
}

/** Deno reads a script in UTF-16 by itself, but not behind a hook. */
function inUtf16(url: string): LoadFnOutput | undefined {
  if (!/^file:.*\.m?js$/i.test(url) || !existsSync(new URL(url))) return undefined;
  const bytes = Deno.readFileSync(new URL(url));
  if (sniffEncoding(bytes) === "utf-8") return undefined;
  return { format: "module", source: decodeText(bytes), shortCircuit: true };
}
