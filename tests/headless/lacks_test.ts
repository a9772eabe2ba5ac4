import assert from "node:assert/strict";
import { lackBehind } from "../../headless/sandbox/lacks.ts";
import { scratchFolder, writeFiles } from "../support/command.ts";

const missing = (path) => `FileNotFoundError: [Errno 2] No such file or directory: '${path}'`;

Deno.test("a failure is the hand-in's own, unless something was kept from it", () => {
  using root = scratchFolder();
  writeFiles(root.path, { "data/moves.txt": "" });
  const sandboxes = { trusted: undefined, deno: {}, bubblewrap: { bubblewrap: {} } };
  const ALL = "trusted deno bubblewrap";
  for (
    const [failure, skippedIn, needs] of [
      ["Error: Cannot find module 'prompt-sync' Require stack:", ALL, "npm package prompt-sync "],
      ['error: Import "@tf/core" not a dependency', ALL, "npm package @tf/core "],
      ["TypeError: Loading unprepared module: lodash/fp, imported", ALL, "npm package lodash "],
      ['NotCapable: Requires read access to "/tmp/class/node_modules"', ALL, "an npm package"],
      ["Error: Cannot find module './helper'", ""],
      ['error: Import "helper.js" not a dependency', ""],
      ["ModuleNotFoundError: No module named 'numpy'", ALL, "numpy"],
      ["AttributeError: module 'signal' has no attribute 'alarm'", "deno", "Pyodide lacks"],
      ["RuntimeError: Cannot stack switch because", "deno", "Pyodide lacks"],
      ["OverflowError: Python int too large to convert to C long", "deno", "Pyodide lacks"],
      ["AttributeError: module 'math' has no attribute 'sine'", ""],
      ["KeyError: 'getpwuid(): uid not found: 1000'", "deno bubblewrap", "account"],
      [missing("Data\\\\Moves.txt"), ALL, "its data/moves.txt"],
      [missing("data/other.txt"), ""],
    ]
  ) {
    const lacks = Object.entries(sandboxes).map((
      [name, sandbox],
    ) => [name, lackBehind(failure, { root: root.path, working: root.path, sandbox })]).filter((
      [, lack],
    ) => lack);
    assert.equal(lacks.map(([name]) => name).join(" "), skippedIn, failure);
    for (const [, { message }] of lacks) assert.ok(message.includes(needs), message);
  }
});

Deno.test("a data file in a Windows encoding is no zero", () => {
  const failure =
    "it raised UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 at bot.py, line 1";
  assert.match(lackBehind(failure, { root: "/none", working: "/none" }).cure, /as UTF-8/);
});
