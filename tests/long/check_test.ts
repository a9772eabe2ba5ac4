// Many programs that are each one line off, on every game that `check` plays.
import assert from "node:assert/strict";
import { casesByRule } from "../../marking/check/reference.ts";
import { toJson } from "../../marking/check/reports.ts";
import { brokenRules, checkProgram, creditOf } from "../../marking/check/verdict.ts";
import { ROOT } from "../support/command.ts";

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

function startPython() {
  const python = new Deno.Command("python3", {
    args: ["-c", RUNNER],
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const writer = python.stdin.getWriter();
  const reader = python.stdout.pipeThrough(new TextDecoderStream()).getReader();
  return {
    async run(source, input) {
      await writer.write(new TextEncoder().encode(`${JSON.stringify([source, input])}\n`));
      let reply = "";
      while (!reply.endsWith("\n")) reply += (await reader.read()).value;
      return JSON.parse(reply);
    },
    async [Symbol.asyncDispose]() {
      await writer.close();
      await Promise.all([python.status, reader.cancel()]);
    },
  };
}

const SEEDS = Array.from({ length: 12 }, (_, i) => 7391058264117 + i);

Deno.test("on any seed a right program passes, and each mistake fails a game of its rule", async () => {
  await using python = startPython();
  for (const seed of SEEDS) {
    const drawn = await casesByRule(seed);
    assert.equal(creditOf(await checkProgram(drawn, (input) => python.run(SOLUTION, input))), 1);
    for (const [right, wrong, rule] of MISTAKES) {
      let isCaught = false;
      for (const { input, output } of drawn[rule]) {
        isCaught ||= (await python.run(SOLUTION.replace(right, wrong), input)).output !== output;
      }
      assert.ok(isCaught, `${wrong} on seed ${seed}`);
    }
  }
});

Deno.test("a table of the public games, a constant and an echo earn next to nothing", async () => {
  const table = new Map(Object.values(cases).flat().map(({ input, output }) => [input, output]));
  const cheats = [
    (input) => table.get(input) ?? "",
    () => cases["no asteroids"][0].output,
    (input) => input,
  ];
  const credits = [];
  for (const seed of SEEDS) {
    const drawn = await casesByRule(seed);
    for (const cheat of cheats) {
      credits.push(
        creditOf(await checkProgram(drawn, (input) => ({ output: cheat(input), timedOut: false }))),
      );
    }
  }
  assert.ok(Math.max(...credits) < 0.06, String(credits));
});

Deno.test("check passes a right program, and names the rule that each one-line mistake breaks", async () => {
  await using python = startPython();
  const check = (source) => checkProgram(cases, (input) => python.run(source, input));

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
    const { rules } = toJson({ result: { figures: {}, verdict } });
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
});
