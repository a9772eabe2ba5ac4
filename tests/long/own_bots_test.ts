import assert from "node:assert/strict";
import { readAnswer } from "../../bots/user_bot.ts";
import { findGame } from "../../games/list.ts";
import { lab } from "../support/lab.ts";
import { scratchHome, terminal, until } from "../support/pty.ts";

Deno.test("a failure names its real cause, with the file and line", async () => {
  const cases = {
    "no_return.py": ["\ndef act(seen):\n    pass", /^act at no_return.py, line 2 returned None/],
    "loop.py": [
      "def act(seen):\n    while True:\n        a = 1\n        b = 2",
      /endless loop at loop.py, line 2$/,
    ],
    "deep.py": ["from aid import act", /^it raised KeyError: 'fod' at aid.py, line 3$/],
    "typo.py": ["def act(seen): return 'travle'", /"travle"; did you mean "travel"\?$/],
    "syntax.py": ["\ndef act(seen)\n", /loaded: SyntaxError: .* at syntax.py, line 2$/],
    "deep.ts": ['export { act } from "./aid.ts";', /^it threw Error: oops at aid.ts, line 2$/],
    "lacks.ts": ['\nimport "lodash";', /^it could not be loaded: .*"lodash".* lacks.ts, line 2$/],
    "net.ts": ["export const act = () => Deno.hostname();", /sys access.* at net.ts, line 1$/],
  };
  using here = lab({
    ...Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [name, text])),
    "aid.py": "def act(seen):\n\n    return seen['fod']",
    "aid.ts": 'export function act() {\n  throw new Error("oops");\n}',
  });
  const chatty =
    "exec:while read -r line; do case $line in *hello*) echo {};; *) echo 0;; esac; done";
  const { ranking, err } = await here.json(
    `compare oregon --episodes 1 --timeout 1 ${Object.keys(cases).join(" ")}`,
    chatty,
  );
  assert.equal(ranking.length, 9);
  assert.doesNotMatch(err, /contextlib/);
  for (const { bot, failure } of ranking) {
    assert.match(failure, cases[bot]?.[1] ?? /a reset gets none/);
    assert.doesNotMatch(failure, /--allow|deno add|\[0m|file:/);
  }
});

Deno.test("a Python bot is an ordinary script, and nothing that it prints is taken for an answer", async () => {
  using here = lab({
    "json.py": "raise SystemExit('the working folder is not the bot's')",
    "mine/bot.py": `import os, pickle
options = ["travel", "hunt"]
class Plan:
    move = options[0]
plan = pickle.loads(pickle.dumps(Plan()))
trained = pickle.loads(b"c__main__\\nPlan\\n)R.")
def act(seen):
    os.write(1, b"hunt\\n")
    print("day", seen["day"])
    return plan.move and trained.move
if __name__ == "__main__":
    raise SystemExit("training")`,
  });
  const [own, idle] = await Promise.all(
    ["mine/bot.py --record runs", "idle"].map((bot) =>
      here.json(`sim oregon --episodes 1 --bot ${bot}`)
    ),
  );
  assert.equal(own.digest, idle.digest);
  assert.deepEqual(JSON.parse(here.read("runs/oregon-0.json")).prints[0], [0, "hunt\nday 0\n"]);
});

Deno.test("a module's arrays have their true length, and its model is of the present", async () => {
  using here = lab({
    "bot.js": `export function act(seen, _, imagine) {
      const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
      if (!same(imagine().observe(), seen)) throw new Error("another present");
      if ([...seen.traps.x].length !== seen.traps.count) throw new Error("padded");
      return "left";
    }`,
  });
  const { failed, ticks, err } = await here.json(
    "sim coins --bot bot.js --episodes 1 --max-ticks 200",
  );
  assert.deepEqual([failed, ticks, err], [0, 200, ""]);
});

Deno.test("time spent suspended is not charged", async () => {
  using here = lab({
    "bot.py": `import os, time
def act(seen):
    open("host", "w").write(str(os.getppid()))
    while not os.path.exists("go"): time.sleep(0.01)
    return 0`,
  });
  const child = here.start(
    "sim oregon --bot bot.py --episodes 1 --max-ticks 1 --timeout 2 --budget 2 --json",
  );
  await until(() => here.read("host"), () => "the bot");
  const pids = [child.pid, Number(here.read("host"))];
  for (const pid of pids) Deno.kill(pid, "SIGSTOP");
  await new Promise((resolve) => setTimeout(resolve, 2500));
  for (const pid of pids) Deno.kill(pid, "SIGCONT");
  await new Promise((resolve) => setTimeout(resolve, 150));
  Deno.writeTextFileSync(`${here.path}/go`, "");
  assert.equal(JSON.parse(new TextDecoder().decode((await child.output()).stdout)).failed, 0);
});

Deno.test("a starter explains the fields, plays alike in each language, and replaces nothing", async () => {
  using here = lab();
  await Promise.all(["ts", "py"].map((ending) => here.run(`new bot coins bot.${ending}`)));
  assert.match(here.read("bot.py"), /^# +traps\.x +list +Its middle/m);
  const { ranking: [first, second] } = await here.json(
    "compare coins . --seed 0 --episodes 2 --max-ticks 300",
  );
  assert.deepEqual([first.digest, first.failed], [second.digest, 0]);
  assert.match((await here.run("new bot boss bot.py")).err, /already exists/);
});

Deno.test("the hint for an unknown action goes by its meaning", () => {
  const hints = {
    coins: {
      "none+action": "action",
      "action+left": "left+action",
      "left-up": "up-left",
      "UP_LEFT + fire": "up-left+action",
      "upright": "up-right",
      "Left": "left",
      "fire": "action",
      "stay": "none",
      "lefft": "left",
      "left-right": undefined,
    },
    asteroids: { "none": "wait", "shoot": "fire", "left+fire": undefined },
  };
  for (const [game, cases] of Object.entries(hints)) {
    for (const [answer, meant] of Object.entries(cases)) {
      assert.throws(
        () => readAnswer(answer, findGame(game).actions),
        ({ message }) => message.includes(meant ? `did you mean "${meant}"?` : "choose from"),
        answer,
      );
    }
  }
});

Deno.test("sim shows the first prints, counts the rest, and passes over a breakpoint", async () => {
  using here = lab({ "bot.py": "def act(seen):\n    breakpoint()\n    print('hi')\n    return 0" });
  const line = "sim coins --bot bot.py --episodes 1 --max-ticks 100";
  const [some, all] = await Promise.all([here.json(line), here.json(line, "--all-prints")]);
  assert.match(
    some.err,
    /^breakpoint.*--timeout 0.*\n(hi\n){39}arcade: 61 more .*--all-prints.*\n$/,
  );
  assert.match(all.err, /^breakpoint.*\n(hi\n){100}$/);
  assert.equal(some.failed, 0);
});

Deno.test("under --timeout 0 a breakpoint opens pdb on the terminal, and q ends the run", async () => {
  using home = scratchHome();
  const bot = "def act(seen):\n    breakpoint()\n    return 'rest'";
  Deno.writeTextFileSync(`${home.path}/bot.py`, bot);
  await using tty = terminal("sim oregon --bot bot.py --timeout 0", home);
  await tty.on(/\(Pdb\)/, "p 'day', seen['day']\r");
  await tty.on(/\('day', 0\)/, "c\rp 'day', seen['day']\r");
  await tty.on(/\('day', [1-9]\)/, "q\r");
  assert.deepEqual(await tty.ending(), { code: 1, restored: true });
  assert.match(tty.screen, /the debugger was quit/);
});
