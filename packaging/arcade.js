#!/usr/bin/env node
// The `arcade` command of the npm package: it runs the bundle with Deno.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const WINDOWS = process.platform === "win32";

/** The Deno that npm has installed beside this package, or else the one on the PATH. */
function findDeno() {
  let launcher;
  try {
    launcher = createRequire(import.meta.url).resolve("deno/bin.cjs");
  } catch {
    return "deno";
  }
  const binary = join(dirname(launcher), WINDOWS ? "deno.exe" : "deno");
  if (existsSync(binary)) return binary;
  // npm has skipped install scripts. Deno's own launcher finds the binary, but would die on Ctrl-C.
  const asking = [launcher, "eval", "--no-config", "console.log(Deno.execPath())"];
  return spawnSync(process.execPath, asking, { encoding: "utf8" }).stdout?.trim() || "deno";
}

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const bundle = beside("../dist/arcade.js");
// A bot can import the library wherever its file is.
const imports = `--import-map=${beside("imports.json")}`;
const permissions = ["read", "write", "env", "run"].map((name) => `--allow-${name}`);
if (process.argv[2] === "web") permissions.push("--allow-net=127.0.0.1");
const flags = ["--quiet", "--no-config", "--no-lock", imports, ...permissions];
const child = spawn(findDeno(), ["run", ...flags, bundle, ...process.argv.slice(2)], {
  stdio: "inherit",
});

// On Windows the console tells the arcade too, and `kill` would end it before it could finish.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) {
  process.on(signal, () => WINDOWS || child.kill(signal));
}
child.on("exit", (code) => process.exit(code ?? 1));
child.on("error", ({ code }) => {
  console.error(`arcade: cannot start Deno (${code}); install it with: npm install deno`);
  process.exit(1);
});
