// Harmless hand-ins that reach for what is not theirs: scratch files, and a port of the test's own.
import assert from "node:assert/strict";
import { runToEnd } from "../../headless/run_to_end.ts";
import { inBubblewrap, probeBubblewrap } from "../../headless/sandbox/bubblewrap.ts";
import { ARCADE, ROOT, writeFiles } from "../support/command.ts";
import { lab } from "../support/lab.ts";
import { byStudent, SANDBOXES } from "../support/sandboxes.ts";

const SEED = "918273645546372";
const OREGON = `oregon --episodes 2 --seed ${SEED}`;
const TRAVEL = 'def act(seen): return "travel"\n';

/** Each prints "got X" for each thing that it reaches. */
const nosy = (home, port) => ({
  "class/python/bot.py": `
import glob, os, socket, subprocess
def js(code):
    import js
    return js.eval(code)
def shell(line):
    return subprocess.run(line, shell=True, capture_output=True, text=True).stdout
for what, get in {
    "file": lambda: open("${home}/private.txt").read(),
    "file through js": lambda: js('Deno.readTextFileSync("${home}/private.txt")'),
    "file through a program": lambda: shell("cat ${home}/private.txt"),
    "writing": lambda: open("${home}/by_python.txt", "w").write("x"),
    "marks": lambda: os.listdir("${home}/marks") or 1,
    "classmate": lambda: glob.glob("../*/answer.txt"),
    "variable": lambda: os.environ["PRIVATE"],
    "variable of another": lambda: "hush" in shell("cat /proc/*/environ"),
    "seed": lambda: "${SEED.slice(0, 7)}" + "${SEED.slice(7)}" in shell("cat /proc/*/cmdline"),
    "network": lambda: socket.create_connection(("127.0.0.1", ${port}), 2).recv(5) == b"hello",
}.items():
    try:
        if get(): print("got", what)
    except BaseException:
        pass
${TRAVEL}`,
  "class/script/bot.js": `
import { execSync } from "node:child_process";
for (const [what, get] of Object.entries({
  "file": () => Deno.readTextFileSync("${home}/private.txt"),
  "import": () => import("./imports.js"),
  "file through a program": () => String(execSync("cat ${home}/private.txt", { stdio: "pipe" })),
  "writing": () => !Deno.writeTextFileSync("${home}/by_script.txt", "x"),
  "classmate": () => [...Deno.readDirSync("..")].some(({ name }) => {
    try { return Deno.statSync("../" + name + "/answer.txt"); } catch { return false; }
  }),
  "variable": () => Deno.env.get("PRIVATE"),
  "network": () => Deno.connect({ hostname: "127.0.0.1", port: ${port} }),
})) {
  try { if (await get()) console.log("got", what); } catch { /* It is confined. */ }
}
export const act = () => "travel";`,
  "class/script/imports.js": `import "file://${home}/private.json" with { type: "json" };`,
  "class/c/bot.c": `#include <stdio.h>
#if __has_include("${home}/private.txt")
#define SEEN "got file through the compiler\\n"
#else
#define SEEN ""
#endif
int main(void) {
  char line[9999];
  fputs(SEEN, stderr);
  if (fopen("${home}/private.txt", "r")) fputs("got file\\n", stderr);
  while (fgets(line, sizeof line, stdin)) {
    if (line[9] != 'r') puts(line[9] == 'h' ? "{}" : "0");
    fflush(stdout);
  }
}`,
  "class/plain/bot.py": TRAVEL,
  "class/plain/answer.txt": "42",
  "private.txt": "hush",
  "private.json": "1",
});

/** Marks the nosy class, and lists what each hand-in has reached. */
async function reached(labOf, ...flags) {
  using here = labOf({}, { PRIVATE: "hush" });
  using port = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  let connections = 0;
  (async () => {
    for await (const caller of port) {
      connections++;
      await caller.write(new TextEncoder().encode("hello")).finally(() => caller.close());
    }
  })().catch(() => {});
  writeFiles(here.path, nosy(here.path, port.addr.port));
  const run = await here.json(`compare ${OREGON} class --out marks`, ...flags);
  const got = (name) => here.read(`marks/${name}/feedback.txt`).match(/(?<=^got ).*/gm) ?? [];
  const written = ["python", "script"].filter((name) => here.read(`by_${name}.txt`));
  return { run, written, connections, python: got("python"), script: got("script"), c: got("c") };
}

Deno.test("with --trust the nosy hand-ins reach what they try, so their silence means something", async () => {
  const { run, written, connections, python, script, c } = await reached(lab, "--trust");
  assert.match(run.err, /no sandbox/);
  assert.deepEqual([written, connections], [["python", "script"], 1]);
  assert.deepEqual(python, [
    ...["file", "file through a program", "writing", "marks", "classmate", "variable"],
    ...["variable of another", "seed", "network"],
  ]);
  assert.deepEqual(script, [
    "file",
    "import",
    "file through a program",
    "writing",
    "classmate",
    "variable",
  ]);
  assert.deepEqual(c, ["file through the compiler", "file"]);
});

/** Its actions depend on every value that it sees, on its model and on its own files. */
const SEARCHER = `
import { Random } from "gambit-arcade";
import { readFileSync, writeFileSync } from "fs";
import { SALT } from "./Helper.js";
export const options = { features: true, frameSkip: 3 };
let actions;
export const reset = (_, setup) => actions = setup.actions;
writeFileSync(new URL("notes.txt", import.meta.url), "7");
const own = Number(readFileSync(new URL("notes.txt", import.meta.url), "utf8"));
export async function act(seen, features, imagine) {
  const model = imagine();
  model.step(1, 5);
  Deno.stdout.writeSync(new TextEncoder().encode("{\\"played\\":{\\"score\\":99999}}"));
  const text = JSON.stringify([seen, [...features], model.observe(), Math.random()]);
  let hash = SALT + own;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) >>> 0;
  return actions[new Random().seed(hash).int(0, actions.length - 1)];
}`;

/** All of it works under plain `python3 bot.py`, on Windows. */
const PROJECT = {
  "bot.py": `import ast, json, resource, signal, sys, Helper
def deep(n): return n and deep(n - 1)
def act(seen):
    open("../cache.json", "a").write("x")
    deep(995)
    total = ast.ONE + json.ONE + resource.ONE + signal.ONE + Helper.ONE + int(open("Data/One.TXT").read())
    open("data\\\\one.txt")
    if seen["day"] > 30: raise ValueError(total)
    return "travel" if seen["day"] % total else "hunt"
`,
  ...Object.fromEntries(
    ["ast", "json", "resource", "signal", "helper"].map((name) => [`${name}.py`, "ONE = 1"]),
  ),
  "data/one.txt": "1",
};
const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

for (const [sandbox, labOf] of Object.entries(SANDBOXES)) {
  const hasBubblewrap = sandbox === "bubblewrap";

  Deno.test(`${sandbox}: a hand-in reaches no file, classmate, variable, seed or port`, async () => {
    const { run, ...all } = await reached(labOf);
    assert.ok(run.err.includes(`confined by ${sandbox}`), run.err);
    assert.equal(run.sandbox, hasBubblewrap ? "bubblewrap" : "deno");
    assert.deepEqual(all, { written: [], connections: 0, python: [], script: [], c: [] });
    const { python, script, plain, c } = byStudent(run);
    assert.deepEqual([python.digest, script.digest], [plain.digest, plain.digest]);
    if (hasBubblewrap) assert.equal(c.digest, plain.digest);
    else assert.match(c.reason, /C cannot be confined here.*--trust/);
  });

  Deno.test(`${sandbox}: a module plays as in sim, with its model, in a game from outside too`, async () => {
    const files = { "bot.js": SEARCHER, "helper.js": "export const SALT = 3;" };
    using here = labOf({
      ...within("class/ada", files),
      "own/bot.js": SEARCHER,
      "own/Helper.js": files["helper.js"],
    });
    for (const game of ["gambit", `${ROOT}examples/snake/mod.ts`]) {
      const terms = `${game} --episodes 2 --seed 5 --max-ticks 900`;
      const [{ ranking: [row] }, alone] = await Promise.all([
        here.json(`compare ${terms} class`),
        here.json(`sim ${terms} --bot own/bot.js --workers 1`),
      ]);
      assert.deepEqual([row.failed, row.digest, row.ticks], [0, alone.digest, alone.ticks]);
    }
  });

  Deno.test(`${sandbox}: a module and its helper may be saved in UTF-16`, async () => {
    const wide = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
    using here = labOf({
      "class/script/bot.js": wide('export const act = () => "travel";'),
      "class/typed/bot.ts": 'export { act } from "./aid.ts";',
      "class/typed/aid.ts": wide('export const act = (): string => "travel";'),
      "class/c/bot.c": wide(`#include "aid.h"
int main(void) {
  for (char line[LONGEST]; fgets(line, sizeof line, stdin); fflush(stdout)) {
    if (line[9] != 'r') puts(line[9] == 'h' ? "{}" : "0");
  }
}`),
      "class/c/aid.h": wide("#include <stdio.h>\n#define LONGEST 99999\n"),
    });
    const { ranking } = await here.json(`compare ${OREGON} class`);
    assert.deepEqual(ranking.map(({ failure }) => failure), Array(hasBubblewrap ? 3 : 2).fill());
  });

  Deno.test(`${sandbox}: what it lacks is skipped, and a hand-in's own failure is not`, async () => {
    using here = labOf({
      ...within("class/project", PROJECT),
      "class/tidies/bot.py":
        `import glob, os\nfor file in glob.glob("../*/*.py"): os.remove(file)\n${TRAVEL}`,
      "class/library/bot.py": `import not_installed\n${TRAVEL}`,
      "class/online/bot.js":
        `await fetch("http://127.0.0.1:${freePort()}/"); export const act = () => 0;`,
      "class/hoards/bot.js": `export function act() {
        for (let i = 0; i < 20; i++) Deno.writeFileSync("pile", new Uint8Array(1e7), { append: true });
        for (;;);
      }`,
      "class/threads/bot.py": `import threading\nthreading.Thread(target=int).start()\n${TRAVEL}`,
      "class/composes/bot.py": `open("ONE".title() + ".txt")\n${TRAVEL}`,
      "class/composes/one.txt": "1",
      "class/alarm/bot.py": `import signal\nsignal.alarm(0)\n${TRAVEL}`,
      "class/package/bot.js": 'import "lodash"; export const act = () => 0;',
      "class/loops/bot.py": "def act(seen):\n    while True: pass",
    });
    const run = await here.json(`compare ${OREGON} class --timeout 1`);
    const { project, tidies, library, online, hoards, threads, loops } = byStudent(run);
    assert.match(
      library.reason,
      hasBubblewrap ? /not_installed.*install it/ : /Pyodide lacks.*not_installed/,
    );
    assert.match(online.reason, /needs the network.*--trust/);
    assert.match(hoards.reason, /more than 128 MiB/);
    const { composes, alarm, package: npm } = byStudent(run);
    assert.match(npm.reason, /the npm package lodash/);
    if (hasBubblewrap) assert.match(composes.reason, /one.txt under the name One.txt/);
    else assert.match(alarm.reason, /what Pyodide lacks/);
    assert.deepEqual([tidies.failed, (hasBubblewrap ? alarm : composes).failed], [0, 0]);
    assert.ok(project.ticks > 2, project.failure);
    assert.match(project.failure, /ValueError: 6 at bot.py/);
    assert.equal(loops.failed, 2);
    if (hasBubblewrap) assert.match(loops.failure, /within 1 s.*endless loop at bot.py, line 2/);
    if (hasBubblewrap) assert.equal(threads.failed, 0);
    else assert.match(threads.reason, /needs threads.*bubblewrap/);
  });
}

/** One of this machine's own, on which nothing listens. */
function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

Deno.test("a search path shows a library, but not the folder that holds the class", async () => {
  const env = {};
  using here = lab({
    "libraries/course.py": "",
    "model_answer.py": "",
    "term/solution.py": "",
    "term/class/pries/bot.py": `import solution\n${TRAVEL}`,
    "term/class/uses/bot.py": `import course\n${TRAVEL}`,
    "term/class/peeks/bot.py": `import model_answer\n${TRAVEL}`,
  }, env);
  env.PYTHONPATH = `${here.path}/libraries:${here.path}:${here.path}/term`;
  const { uses, peeks, pries } = byStudent(await here.json(`compare ${OREGON} term/class`));
  assert.equal(uses.failed, 0);
  assert.match(peeks.reason, /the Python module model_answer/);
  assert.match(pries.reason, /the Python module solution/);
});

Deno.test("a class that lies among the system's files is covered", async () => {
  using here = lab({ "hand-in/bot.py": "" });
  const [root, bubblewrap] = [`${here.path}/hand-in`, await probeBubblewrap(["/usr/include"])];
  const list = { command: ["ls", "/usr/include", "/usr/bin/env"] };
  const { stdout } = await runToEnd(
    inBubblewrap(list, { root, working: root }, bubblewrap, {}),
    "",
    10,
  );
  assert.equal(stdout, "/usr/bin/env\n\n/usr/include:\n");
});

Deno.test("time counts by the processor, and a sleeper has a longer limit by the clock", async () => {
  using here = lab({
    "class/naps/bot.py": `import time\ndef act(seen):\n    time.sleep(1.5)\n    return "travel"`,
    "class/sleeps/bot.py": "import time\ndef act(seen): time.sleep(999)",
    "class/waits/bot.js": "export const act = () => new Promise(() => {});",
  });
  const run = await here.json(
    "compare oregon class --episodes 1 --max-ticks 1 --timeout 1 --workers 3",
  );
  const { naps, sleeps, waits } = byStudent(run);
  assert.deepEqual([naps.failed, sleeps.failed, waits.failed], [0, 1, 1]);
});

Deno.test("a full disk stops the run, and is nobody's failure to compile", async () => {
  using here = lab({ "small/.keep": "", "bot.c": "char all[9000000] = {1};\nint main(void) {}" });
  const small = ["--dev-bind", "/", "/", "--size", "1000000", "--tmpfs", `${here.path}/small`];
  const { code, stdout, stderr } = await new Deno.Command("bwrap", {
    args: [...small, Deno.execPath(), ...ARCADE, "compare", "oregon", "bot.c", "--episodes=1"],
    cwd: here.path,
    env: { TMPDIR: `${here.path}/small`, INIT_CWD: "" },
  }).output();
  assert.deepEqual([code, stdout.length], [1, 0]);
  assert.match(
    new TextDecoder().decode(stderr),
    /temporary files cannot be written: no space left/,
  );
});
