import assert from "node:assert/strict";
import { checking } from "../../marking/check/checking.ts";
import { programOf, runProgram } from "../../marking/check/program.ts";
import { lab } from "../support/lab.ts";
import { isRunning, until } from "../support/pty.ts";
import { arcade, ROOT, scratchFolder } from "../support/command.ts";

Deno.test("check bounds a program's time and output, and writes cases that the game passes", async () => {
  using folder = scratchFolder();
  const run = (...args) => arcade(["check", "asteroids", ...args], { cwd: folder.path });
  const [slow, loud] = await Promise.all([
    run("exec:sleep 60", "--timeout", "0.1", "--cases", "cases"),
    run("exec:read x; read y; read g; [ $x$y$g = 010 ] && yes", "--json"),
  ]);
  assert.equal(slow.code, 1);
  assert.match(
    slow.out,
    /expected \*¶\n +printed {2}\(nothing more\)\n +It did not end within 0.1 s/,
  );
  assert.match(loud.out, /printed more than 1048576 bytes/);
  const [input, output] = ["in", "out"].map((end) =>
    Deno.readTextFileSync(`${folder.path}/cases/random-games-1.${end}`)
  );
  assert.equal((await arcade(["play", "asteroids"], { input })).out, output);
});

Deno.test("the time for which check is suspended is not charged to a program", async () => {
  using folder = scratchFolder();
  const suspend = "kill -STOP $PPID; sleep 2.1; kill -CONT $PPID; sleep 0.1";
  const program = `exec:[ -e once ] || { touch once; ${suspend}; }`;
  const { out } = await arcade(["check", "asteroids", program, "--timeout", "2"], {
    cwd: folder.path,
  });
  assert.match(out, /: 0 of \d+ cases pass/);
  assert.doesNotMatch(out, /did not end/);
});

Deno.test("check --out gives every student feedback, and marks a program that uses require", async () => {
  using here = lab({
    "class/a/main.js":
      'const fs = require("fs"); fs.readFileSync("/dev/stdin"); require("./help");',
    "class/a/help.js": 'throw new Error("it got this far");',
    "class/b.py.txt": "",
  });
  const { handIns: [{ path, folders }] } = await checking(`${here.path}/class`, {}).find(here.path);
  const { fault } = await runProgram(
    programOf(path, folders),
    "",
    60,
    new AbortController().signal,
  );
  assert.match(fault, /it got this far \(help.js, line 1\)/);
  const waits = `${here.path}/waits.ts`;
  Deno.writeTextFileSync(waits, "console.log(await new Response(Deno.stdin.readable).text());");
  const echo = await runProgram(programOf(waits), "3", 60, new AbortController().signal);
  assert.deepEqual([echo.output, echo.fault], ["3\n", undefined]);
  Deno.writeTextFileSync(`${here.path}/class/a/main.py`, "import time; time.sleep(60); input()");
  Deno.removeSync(`${here.path}/class/a/main.js`);
  assert.equal((await here.run("check asteroids class --timeout 0.1 --out marks --trust")).code, 1);
  assert.match(here.read("marks/a/feedback.txt"), /main.py: 0 of[^]*did not end/);
  assert.match(here.read("marks/b_py_txt/feedback.txt"), /added .txt/);
  assert.match(
    here.read("marks/marks.csv"),
    /^\ufeff?program,.*\r\nclass\/a,.*\r\nclass\/b.py.txt,/,
  );
});

Deno.test("check runs a Python package by its main file", async () => {
  using here = lab({
    "class/a/game/__init__.py": "from .loop import play",
    "class/a/game/__main__.py": 'from .loop import play\nif __name__ == "__main__": play()',
    "class/a/game/loop.py": "def play(): print(input())",
  });
  const { handIns: [{ path, folders }] } = await checking(`${here.path}/class`, {}).find(here.path);
  const answer = await runProgram(programOf(path, folders), "3", 60, new AbortController().signal);
  assert.deepEqual([answer.output, answer.fault], ["3\n", undefined]);
});

Deno.test("no program outlives a check or a bot's run that is killed outright", async () => {
  const loop = 'import os\nopen("pid", "w").write(str(os.getpid()))\nwhile True: pass';
  for (const line of ["check asteroids loop.py", "sim oregon --workers 1 --bot loop.py"]) {
    using here = lab({ "loop.py": loop });
    const child = here.start(`${line} --timeout 600`);
    await until(() => here.read("pid"), () => "the program");
    child.kill("SIGKILL");
    await child.output();
    await until(() => !isRunning(Number(here.read("pid"))), () => "the program's end");
  }
});

Deno.test("an interpreter that does not work stops the run, and marks nobody", async () => {
  using here = lab({
    "bin/python3": "#!/bin/sh\necho Python was not found >&2; exit 49",
    "class/a.py": "",
  });
  Deno.chmodSync(`${here.path}/bin/python3`, 0o755);
  for (const line of ["check asteroids class --out marks", "compare coins class --out marks"]) {
    const env = { PATH: `${here.path}/bin` };
    const { code, out, err } = await arcade([...line.split(" "), "--trust"], {
      cwd: here.path,
      env,
    });
    assert.deepEqual([code, out, here.read("marks/marks.csv")], [2, "", ""]);
    assert.match(err, /nobody is marked: .*python3 ended with code 49: Python was not found/);
  }
});

Deno.test("check names an interpreter that is missing", async () => {
  const args = ["check", "asteroids", `${ROOT}tests/marking/solution.py`];
  const { code, err } = await arcade(args, { env: { PATH: "/nowhere" } });
  assert.equal(code, 2);
  assert.match(err, /solution.py needs python3, which is not on the PATH/);
});

Deno.test("a program is judged when it ends, though a child of it keeps its output open", async () => {
  using here = lab({
    "game.py": `import subprocess
print(subprocess.Popen(["sleep", "600"], start_new_session=True).pid)
print(subprocess.Popen(["sleep", "600"]).pid)`,
  });
  const program = programOf(`${here.path}/game.py`);
  const { output, fault } = await runProgram(program, "", 60, new AbortController().signal);
  const [outside, inGroup] = output.split("\n").map(Number);
  Deno.kill(outside, "SIGKILL");
  assert.equal(fault, undefined);
  await until(() => !isRunning(inGroup), () => "the end of the child in its group");
});

Deno.test("GAMBIT_ARCADE_PYTHON chooses the Python of bots and of programs", async () => {
  using here = lab({ "my python": "#!/bin/sh\necho mine >&2; exit 7", "a.py": "" });
  Deno.chmodSync(`${here.path}/my python`, 0o755);
  const env = { GAMBIT_ARCADE_PYTHON: `${here.path}/my python` };
  for (const line of ["check asteroids a.py", "sim coins --bot a.py --workers 1"]) {
    assert.match((await arcade(line.split(" "), { cwd: here.path, env })).err, /code 7.*mine/);
  }
});
