import assert from "node:assert/strict";
import { findGame } from "../../games/list.ts";
import { explain } from "../../web/lab/advice.ts";
import { didItHelp } from "../../web/lab/verdict.ts";

const coins = findGame("coins");

Deno.test("a wrong key in Python gets the right one, at its line", () => {
  for (
    const [error, advice] of [
      ["KeyError: 'coin'", /did you mean "coins"/],
      ["KeyError: 'ticks_left'", /did you mean "ticksLeft"/],
      ["KeyError: 'coins.x'", /Did you mean observation\["coins"\]\["x"\]\?$/],
      ["KeyError: 'special'", /Did you mean observation\["coins"\]\["special"\]\?$/],
      ["KeyError: 0", /a group is no list/],
      ["AttributeError: 'dict' object has no attribute 'x'", /write \["x"\] for \.x/],
      ["UnboundLocalError: cannot access local variable 'target'", /the word global/],
    ]
  ) {
    const { text, line } = explain(`it raised ${error} at my_bot.py, line 7`, "", coins);
    assert.match(text, advice);
    assert.equal(line, 7);
  }
});

Deno.test("a beginner's usual slips are told with what to do", () => {
  const [py, js] = ["def act(o):\n    pass", "// Mine\nfunction act(o) {}"];
  for (
    const [failure, code, advice] of [
      ["NameError: name 'up' is not defined", py, /in quotes: "up"\.$/],
      ["ReferenceError: left is not defined", js, /in quotes: "left"\.$/],
      ["ReferenceError: abs is not defined", js, /write Math\.abs\.$/],
      ["ReferenceError: target is not defined", js, /let target/],
      ["NameError: name 'target' is not defined", py, /defined\.$/],
      ["IndexError: list index out of range", py, /can be empty/],
      ["TypeError: '<' not supported between instances of 'list' and 'int'", py, /\[0\]/],
      ["TypeError: unsupported operand type(s) for -: 'float' and 'list'", py, /\[0\]/],
      ["TypeError: act() takes 0 positional arguments but 1 was given", py, /act\(observation\)/],
      ["SyntaxError: Unexpected end of input", js, /never closed/],
      ["my_bot.js exports no function act(observation)", js, /export function act/],
      ["SyntaxError: Unexpected identifier 'act' at my_bot.js, line 1", py, /like Python/],
      ["SyntaxError: invalid syntax at my_bot.py, line 1", js, /like JavaScript/],
      ["SyntaxError: invalid syntax at my_bot.py, line 1", py, /line 1\.$/],
    ]
  ) assert.match(explain(failure, code, coins).text, advice);
  assert.equal(explain("my_bot.js exports no function act(observation)", js, coins).line, 2);
});

Deno.test("a wrong action is marked where it is written, or else at act", () => {
  const code = "# 'Left' is west\ndef act(o):\n    if o:\n        return 'Left'\n    return a + b";
  const lineOf = (action) =>
    explain(`it answered with an unknown action "${action}"`, code, coins).line;
  assert.deepEqual([lineOf("Left"), lineOf("upleft")], [4, 2]);
});

Deno.test("a version's lead is told by wins, then by score, and as chance or not", () => {
  const games = (scores, wins = 0) =>
    scores.map((score, seed) => ({ score, outcome: seed < wins ? "won" : "lost" }));
  const tens = Array(8).fill(10);
  const told = (...own) => {
    const { tone, text } = didItHelp(games(...own), "version 2", games(tens));
    return `${tone} ${text}`;
  };
  assert.match(told(tens), /^plain No change from version 2/);
  assert.match(told(Array(8).fill(12)), /^good Ahead .* 2 more points .* 8 of 8 .* too much to be/);
  assert.match(told(Array(8).fill(7)), /^bad Behind .* 3 fewer points .* less on 8\./);
  assert.match(
    told([90, ...tens.slice(1)]),
    /^plain Ahead .* 10 more .* 1 of 8 .* could be chance/,
  );
  assert.match(told(Array(8).fill(7), 5), /^plain Ahead of version 2: 5 wins to 0, and 3 fewer/);
  assert.match(told(Array(8).fill(7), 6), /^good Ahead/);
  assert.match(told(Array(8).fill(30), 1), /8 of 8 .* wins could be chance, but the gap in points/);
  assert.match(told(tens, 8), /points could be chance, but the gap in wins/);
});
