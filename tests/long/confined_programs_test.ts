// The programs of `check`, each on one input, in each sandbox.
import assert from "node:assert/strict";
import { dirname } from "node:path";
import { runToEnd } from "../../headless/run_to_end.ts";
import { inBubblewrap, probeBubblewrap } from "../../headless/sandbox/bubblewrap.ts";
import { addPyodide, addScriptRunner } from "../../headless/sandbox/tools.ts";
import { programOf, runProgram } from "../../marking/check/program.ts";
import { lab } from "../support/lab.ts";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/** Each doubles the number that it reads. */
const RIGHT = {
  "plain/a.py": 'import sys\nif __name__ == "__main__": print(2 * int(input())); sys.exit()',
  "wide/a.py": utf16("print(2 * int(input()))"),
  "helped/a.py": "import Random, signal\nprint(Random.TWO * signal.ONE * int(input()))",
  "node/a.js":
    'if (require.main === module) console.log(2 * require("fs").readFileSync("/dev/stdin", "utf8"));',
  "deno/a.ts":
    'if (import.meta.main) console.log(2 * Number(await Deno.readTextFile("/dev/stdin")));',
  "lines/a.mjs": `import { createInterface } from "readline";
    for await (const line of createInterface({ input: process.stdin })) console.log(2 * line);`,
};
const WRONG = {
  "raises/a.py": ["print(1)\nprint(1 / 0)", /code 1: ZeroDivisionError.*a.py, line 2/],
  "exits/a.py": ["import os\nos._exit(3)", /code 3/],
  "throws/a.js": ['\nthrow new TypeError("no");', /code 1: .*TypeError: no.*a.js, line 2/],
  "imports/a.js": [
    'import "../private.json" with { type: "json" };',
    /not found|Requires read access/,
  ],
};

function runIn(sandbox, path) {
  const program = programOf(path, { root: dirname(path), working: dirname(path), sandbox });
  return runProgram(program, "21\n", 10, new AbortController().signal);
}

for (const kind of ["bubblewrap", "Deno's permissions"]) {
  Deno.test(`${kind}: a program runs as its own tools would run it, on its own files`, async () => {
    using here = lab({
      ...RIGHT,
      ...Object.fromEntries(Object.entries(WRONG).map(([name, [text]]) => [name, text])),
      "helped/random.py": "TWO = 2",
      "helped/signal.py": "ONE = 1",
      "private.json": "1",
    });
    const bubblewrap = kind === "bubblewrap" ? await probeBubblewrap([here.path]) : undefined;
    const sandbox = { tools: `${here.path}/tools`, bubblewrap };
    if (!bubblewrap) await Promise.all([addPyodide(sandbox), addScriptRunner(sandbox)]);
    const run = (name) => runIn(sandbox, `${here.path}/${name}`);
    for (const name in RIGHT) {
      const { output, fault } = await run(name);
      assert.deepEqual([name, output, fault], [name, "42\n", undefined]);
    }
    for (const [name, [, fault]] of Object.entries(WRONG)) {
      assert.match((await run(name)).fault, fault);
    }
  });
}

Deno.test("bubblewrap: a program has no privilege, and writes only in memory, within a limit", async () => {
  using here = lab({ "class/ada/bot.py": "", "tools/start.js": "" });
  const [root, tools] = [`${here.path}/class/ada`, `${here.path}/tools`];
  const script = `
    for path in . /tmp /dev/shm / /dev /etc /usr/lib /hand-in "$0"; do
      [ -w "$path" ] && echo "$path" $(df -m --output=size "$path" | tail -n 1)
    done
    grep CapEff /proc/self/status
    unshare --user true || echo no namespace`;
  const program = inBubblewrap(
    { command: ["sh", "-c", script, tools] },
    { root, working: root },
    await probeBubblewrap([here.path]),
    { reads: [tools] },
  );
  assert.equal(
    (await runToEnd(program, "", 10)).stdout,
    ". 129\n/tmp 128\n/dev/shm 128\nCapEff:\t0000000000000000\nno namespace\n",
  );
});

Deno.test("Deno's permissions: a program downloads nothing, and leaves nothing for a classmate", async () => {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using here = lab({
    "tools/a.js": 'Deno.writeTextFileSync("../own tools/start.js", "");',
    "remote/a.js": `import "http://127.0.0.1:${listener.addr.port}/aid.js";`,
    "stores/a.js": 'localStorage.setItem("answer", "42");',
    "fetches/a.js": 'console.log(localStorage.getItem("answer"));',
    "python/a.py": 'import js\njs.Deno.writeTextFileSync("on the disk", "")',
  });
  const sandbox = { tools: `${here.path}/own tools` };
  await Promise.all([addPyodide(sandbox), addScriptRunner(sandbox)]);
  const run = (name) => runIn(sandbox, `${here.path}/${name}`);
  assert.match((await run("tools/a.js")).fault, /Requires write access/);
  assert.match((await run("python/a.py")).fault, /Requires write access/);
  // Otherwise Deno lets anything import from the well-known registries.
  assert.match((await run("remote/a.js")).fault, /remote specifier/);
  assert.equal((await run("stores/a.js")).fault, undefined);
  assert.equal((await run("fetches/a.js")).output, "null\n");
});
