import assert from "node:assert/strict";
import { casesByRule } from "../../marking/check/reference.ts";
import { toCsv } from "../../marking/check/reports.ts";
import { checkProgram, creditOf } from "../../marking/check/verdict.ts";
import { arcade, ROOT, scratchFolder } from "../support/command.ts";

const SOLUTION = Deno.readTextFileSync(`${ROOT}tests/marking/solution.py`);

const cases = await casesByRule(0);

/** One Python runs every program on every input, which saves thousands of starts. */
const RUNNER = `
import contextlib, io, json, sys
for line in sys.stdin:
    source, typed = json.loads(line)
    lines, out, fault = iter(typed.split("\\n")[:-1]), io.StringIO(), None
    with contextlib.redirect_stdout(out):
        try: exec(source, {"input": lambda: next(lines)})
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
  ['print("YOU WON!")', 'print("YOU WON")', "winning"],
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
    assert.ok(results.find((result) => result.rule === rule).failure, wrong);
    assert.ok(
      creditOf(results) > 0.3 && creditOf(results, true) < 1,
      `${wrong} ${creditOf(results)}`,
    );
  }
  const shortest = (await check(SOLUTION.replace("(y - 1) // 2", "y // 2"))).at(-1).failure;
  assert.deepEqual([shortest.input, shortest.expected, shortest.printed], [
    "0\n2\n0\n",
    "@ \n",
    " @\n",
  ]);
  const trimmed = await check(SOLUTION.replace(' + " " * (y - ship - 1)', ""));
  assert.ok(creditOf(trimmed) < 0.3 && creditOf(trimmed, true) === 1);
  await writer.close();
  await Promise.all([python.status, reader.cancel()]);
});

Deno.test("check bounds a program's time and output, and writes cases that the game passes", async () => {
  using folder = scratchFolder();
  const run = (...args) => arcade(["check", "asteroids", ...args], { cwd: folder.path });
  const [slow, loud] = await Promise.all([
    run("exec:sleep 60", "--timeout", "0.1", "--cases", "cases"),
    run("exec:read x; [ $x = 0 ] && yes", "--json"),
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
  assert.match(out, /0 of 57 cases pass/);
  assert.doesNotMatch(out, /did not end/);
});

Deno.test("a skipped hand-in has a row in check's CSV", () => {
  const rules = [{ rule: "moving", cases: 2, passed: 1, blanksOnly: 0 }];
  const text = toCsv([{ program: "a.py", rules }], [{ name: "b.txt", reason: "no program" }]);
  assert.deepEqual(text.split("\n").slice(1), [
    "a.py,2,1,0,0.5,0.5,0.5,",
    "b.txt,,,,,,,no program",
  ]);
});

Deno.test("check names an interpreter that is missing", async () => {
  const args = ["check", "asteroids", `${ROOT}tests/marking/solution.py`];
  const { code, err } = await arcade(args, { env: { PATH: "/nowhere" } });
  assert.equal(code, 2);
  assert.match(err, /solution.py needs python3, which is not on the PATH/);
});
