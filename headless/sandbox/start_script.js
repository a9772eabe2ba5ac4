// Runs a script as if Deno or Node had been started on it.
import fs from "node:fs";
import { Module, syncBuiltinESMExports } from "node:module";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [path, kind] = Deno.args;
process.argv = [process.argv[0], path];

// Only a Deno with every permission may open standard input by its name.
const STANDARD_INPUT = "/dev/stdin";
const { readFileSync } = fs;
const { readTextFile, readTextFileSync } = Deno;
fs.readFileSync = (file, options) => readFileSync(file === STANDARD_INPUT ? 0 : file, options);
Deno.readTextFileSync = (file) =>
  file === STANDARD_INPUT ? readFileSync(0, "utf8") : readTextFileSync(file);
Deno.readTextFile = (file, options) =>
  file === STANDARD_INPUT ? Promise.resolve(readFileSync(0, "utf8")) : readTextFile(file, options);
syncBuiltinESMExports();

if (kind === "commonjs") Module._load(path, null, true);
else {
  // An imported file is not the main one, and would skip what it does only as that.
  const source = readTextFileSync(path);
  if (source.includes("import.meta.main")) {
    Deno.writeTextFileSync(path, source.replaceAll("import.meta.main", "true"));
  }
  await import(pathToFileURL(path).href);
}
