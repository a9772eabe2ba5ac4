import assert from "node:assert/strict";
import { programsAt } from "../../marking/check/checking.ts";
import { programOf, runProgram } from "../../marking/check/program.ts";
import { casesByRule } from "../../marking/check/reference.ts";
import { toCsv, toJson } from "../../marking/check/reports.ts";
import { brokenRules, checkProgram, creditOf } from "../../marking/check/verdict.ts";
import { lab } from "../support/lab.ts";
import { isRunning, until } from "../support/pty.ts";
import { arcade, ROOT, scratchFolder } from "../support/command.ts";

const SOLUTION = Deno.readTextFileSync(`${ROOT}tests/marking/solution.py`);

const cases = await casesByRule(0);

/** One Python runs every program on every input, which saves thousands of starts. */
const RUNNER = `
import contextlib, functools, io, json, sys
compiled = functools.lru_cache(lambda source: compile(source, "", "exec"))
for line in sys.stdin:
    source, typed = json.loads(line)
    lines, out, fault = iter(typed.split("\\n")[:-1]), io.StringIO(), None
    with contextlib.redirect_stdout(out):
        try: exec(compiled(source), {"input": lambda: next(lines), "action": ""})
        except Exception as error: fault = repr(error)
    print(json.dumps({"output": out.getvalue(), "timedOut": False, **({"fault": fault} if fault else {})}), flush=True)`;

const MISTAKES = [
  ["(y - 1) // 2", "y // 2", "the ship's place on an even width"],
  ["max(ship - 1, 0)", "ship - 1", "the walls"],
  ["min(ship + 1, y - 1)", "(ship + 1) % y", "the walls"],
  ["input().lower()", "input()", "letter case"],
  ["input().lower()", "input().lower().strip()", "unknown actions"],
  ["time += 1", 'time += action in ("left", "right", "fire")', "unknown actions"],
  ["time += 1", 'time += action != "fire"', "the descent"],
  ["time % 5 == 0", "time % 6 == 0", "the descent"],
  ["time % 5 == 0", "time == 5", "the descent"],
  ['if "*" in field[-1]:', 'if field[-1][ship] == "*":', "being hit"],
  ['if "*" in field[-1]:', "if time // 5 > g:", "the saving shot"],
  ["if score == x * y:", "if score == x * y > 0:", "no asteroids"],
  ["reversed(range(x + g))", "reversed(range(1, x + g))", "a shot up an empty column"],
  ["reversed(range(x + g))", "reversed(range(x + g - 1))", "no gap"],
  ['print("YOU WON!")', 'print("GAME OVER")', "winning"],
  ["score += 1", "score += 2", "winning"],
  ["show(row)", "x + g > 1 and show(row)", "a shot up an empty column"],
  ['[[" "] * y] + field[:-1]', '[[" "] * y] + field', "the descent"],
  ['[[" "] * y] + field[:-1]', "field[:-1]", "the descent"],
];

const PROMPT = 'print("Choose your action!")';
const SCORE = 'print("YOUR SCORE:", score)';
const SLIPS = [
  ["72", "70", "the ruler"],
  ['print("-" * 72)', "pass", "the ruler"],
  [PROMPT, 'print("Choose your action!", end="")', "the prompt"],
  [PROMPT, 'print("Choose your action: ", end="")', "the prompt"],
  [PROMPT, "pass", "the prompt"],
  ['print("YOU WON!")', 'print("YOU WON")', "the closing words"],
  ['"YOUR SCORE:"', '"Score ="', "the closing words"],
  ['show()\nprint("YOUR', 'action == "exit" or show()\nprint("YOUR', "the closing words"],
  [' + " " * (y - ship - 1)', "", "blanks"],
  [PROMPT, 'print("\\nChoose your action! ")', "blanks"],
  ["x, y, g =", 'print("Enter x, y and g: ", end="")\nx, y, g =', "nothing else printed"],
  ["    time += 1", '    time += 1; print("time", time)', "nothing else printed"],
  ['"-" * 72', '"*" * 72', "the ruler"],
  ['"-" * 72', '"- " * 36', "the ruler"],
  ['print(" " * ship', 'print("\\n" + " " * ship', "blanks"],
  ["x, y, g =", 'print("Win, or it is game over")\nx, y, g =', "nothing else printed"],
  [SCORE, `${SCORE}; print("Thanks for playing Asteroids 2")`, "nothing else printed"],
  [SCORE, `${SCORE}; raise EOFError`, "a clean end"],
];

Deno.test("check passes a right program, and names the rule that each one-line mistake breaks", async () => {
  const python = new Deno.Command("python3", {
    args: ["-c", RUNNER],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const writer = python.stdin.getWriter();
  const reader = python.stdout.pipeThrough(new TextDecoderStream()).getReader();
  const check = (source) =>
    checkProgram(cases, async (input) => {
      await writer.write(new TextEncoder().encode(`${JSON.stringify([source, input])}\n`));
      let reply = "";
      while (!reply.endsWith("\n")) reply += (await reader.read()).value;
      return JSON.parse(reply);
    });

  assert.equal(creditOf(await check(SOLUTION)), 1);
  for (const [right, wrong, rule] of MISTAKES) {
    const results = await check(SOLUTION.replace(right, wrong));
    assert.ok(results.rules.find((result) => result.rule === rule).failure, wrong);
    assert.ok(
      creditOf(results) > 0.3 && creditOf(results, true) < 1,
      `${wrong} ${creditOf(results)}`,
    );
  }
  const shortest = (await check(SOLUTION.replace("(y - 1) // 2", "y // 2"))).rules.at(-1).failure;
  assert.deepEqual([shortest.input, shortest.expected, shortest.printed], [
    "0\n2\n0\n",
    "@ \n",
    " @\n",
  ]);
  for (const [right, slip, rule] of SLIPS) {
    const verdict = await check(SOLUTION.replace(right, slip));
    assert.deepEqual(brokenRules(verdict).map(({ rule }) => rule), [rule], slip);
    assert.deepEqual([creditOf(verdict), creditOf(verdict, true)], [
      0.95,
      rule === "blanks" ? 1 : 0.95,
    ]);
    assert.ok(verdict.rules.some(({ passed, cases }) => passed < cases), slip);
    const { rules } = toJson({ ...verdict, handIn: {} });
    assert.ok(rules.every(({ passed, cases, failure }) => passed < cases === !!failure), slip);
  }
  // A crash before the score is no slip.
  assert.ok((await check(SOLUTION.replace('== "exit"', '== "quit"'))).rules[0].failure.fault);
  // A slip hides no mistake, and the mistake is shown past it.
  for (const [right, wrong] of [MISTAKES[0], ['== "fire"', '== "fir"'], MISTAKES.at(-1)]) {
    const alone = await check(SOLUTION.replace(right, wrong));
    const both = await check(
      SOLUTION.replace(right, wrong).replace(...SLIPS[0]).replace(...SLIPS[2]),
    );
    assert.deepEqual(
      both.rules.map(({ right }) => right),
      alone.rules.map(({ right }) => right),
      wrong,
    );
    assert.doesNotMatch(brokenRules(both)[0].failure.expected, /^---|^Choose/);
  }
  await writer.close();
  await Promise.all([python.status, reader.cancel()]);
});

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

Deno.test("a skipped hand-in has a row in check's CSV", () => {
  const rules = [{ rule: "moving", cases: 2, passed: 1, right: 1, blanksOnly: 0 }];
  const handIn = { name: "a.py", student: "=a", id: "7", file: "a.py" };
  const text = toCsv([{ handIn, rules, format: [{ rule: "the ruler" }] }], [
    { name: "b.txt", reason: "no program", student: "b", id: "007" },
  ]);
  assert.deepEqual(text.split("\n").slice(1), [
    "a.py,2,1,0,0.5,0.5,0.5,,1,'=a,7,a.py,",
    "b.txt,,,,,,,no program,,b,'007,,",
  ]);
});

Deno.test("check --out gives every student feedback, and marks a program that uses require", async () => {
  using here = lab({
    "class/a/main.js":
      'const fs = require("fs"); fs.readFileSync("/dev/stdin"); require("./help");',
    "class/a/help.js": 'throw new Error("it got this far");',
    "class/b.py.txt": "",
  });
  const { handIns: [{ path, folders }] } = await programsAt(`${here.path}/class`, here.path, {});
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
  assert.equal((await here.run("check asteroids class --timeout 0.1 --out marks")).code, 1);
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
  const { handIns: [{ path, folders }] } = await programsAt(`${here.path}/class`, here.path, {});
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
    const { code, out, err } = await arcade(line.split(" "), { cwd: here.path, env });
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
