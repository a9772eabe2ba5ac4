// The lab's runs, batches and lessons. What it keeps is in lab_storage_test.ts.
import assert from "node:assert/strict";
import { botSeed } from "../../bots/episode.ts";
import { arcade, scratchFolder } from "../support/command.ts";
import { openLab, solution } from "./lab_support.ts";
import { audit, browserTest, DESKTOP } from "./support.ts";

browserTest(
  "a newcomer goes from the free lab through the first lesson, and each way to go wrong in Python is told",
  { ...DESKTOP, bypassCSP: true },
  async (tab) => {
    using folder = scratchFolder();
    const { page } = tab;
    const loaded = [];
    tab.context.on("request", (request) => loaded.push(request.url()));
    const lab = await openLab(tab);
    await arcade(["new", "bot", "coins", "my_bot.py"], { cwd: folder.path });
    assert.equal(await lab.download(), Deno.readTextFileSync(`${folder.path}/my_bot.py`));
    assert.ok(!loaded.some((url) => url.includes("python")));
    await page.getByRole("link", { name: "Take the lessons" }).click();
    await lab.shows("#lesson", /1\. A first if[^]*observation\["ballX"\][^]*Win 9 of 10/);
    await lab.click("Hint 1");
    await lab.shows("#hints", /short names/);
    await lab.click("Check");
    await lab.says(/Not yet: your bot won 0 of 10/);
    await audit(page, ".cm-editor");

    const mistakes = [
      ["def act(o):\n    if o\n        pass", /SyntaxError: expected ':'/, "if o"],
      ["import os\nimport numpy\n", /standard library, and nothing else/, "import numpy"],
      ["def act(o):\n    return o['ballx']", /did you mean "ballX"/, "return o['ballx']"],
      ["def act(o):\n    x = 1\n    return 'Left'", /did you mean "left"/, "return 'Left'"],
      ["def act(o):\n    while o:\n        print(1)", /endless loop/, "while o:"],
    ];
    for (const [code, message, line] of mistakes) {
      await lab.run(code, message);
      assert.equal((await lab.marked()).trim(), line);
    }
    const spoiler = "import functools, math, sys\nmath.mine = 1\nsys.setrecursionlimit(10 ** 6)\n" +
      "open('log', 'w')\nact = functools.cache(lambda n: act(n + 1))\nact(0)";
    await lab.run(spoiler, /calls go too deep/);
    await lab.run("def act(o):\n    return sum(iter(int, 1))", /Playing/);
    await lab.click("Stop");
    await lab.says(/Stopped/);
    const checker = "import math, os, sys\nbreakpoint()\n" +
      "print(hasattr(math, 'mine'), os.listdir(), sys.getrecursionlimit() < 2000)\n" +
      "def act(o):\n    return input()";
    await lab.run(checker, /cannot use input\(\)/);
    await lab.shows("#printed", /passed over.*\nFalse \['my_bot.py'\] True/);
    assert.ok(loaded.every((url) => url.includes("127.0.0.1")));
  },
);

browserTest(
  "a lesson that is passed stays so, and the next of its game has its code",
  DESKTOP,
  async (tab) => {
    const lab = await openLab(tab, "#lesson=3&language=js");
    await lab.click(/^Run$/);
    await lab.says(/Lost/);
    await lab.write(solution("walk-to-a-coin.js"));
    await lab.click("Check");
    await lab.says(/Passed/);
    await lab.shows("#place", /^Tick 0 of 0$/);
    await lab.shows("#verdict", /Ahead of the starter: 10 wins to 0/);
    await tab.page.getByRole("link", { name: "Next lesson" }).click();
    await lab.shows("#lesson h2", /^4/);
    await lab.click("Check");
    await lab.says(/Not yet: your bot won/);
    assert.equal(await lab.download(), solution("walk-to-a-coin.js"));

    await openLab(tab, "?");
    await lab.shows(".cm-content", /This only wanders/);
    await tab.go("lab.html#lesson=10");
    await tab.page.getByRole("link", { name: "3. Across and down (passed)" }).waitFor();
    await lab.click(/^Run$/);
    await lab.shows("#notes", /casual has [1-9]/);
  },
);

const BOTS = {
  py: `
import itertools, random
options = {"features": True, "frame_skip": 3}
start = random.random()

def reset(seed, setup):
    global actions, lean, budget, ticks
    ticks = itertools.count()
    actions, budget = setup["actions"], setup["rules"]["width"]
    lean = random.randrange(len(actions)) + seed % 7 + int(10 * start)

def act(features):
    global lean
    if random.random() < 0.0001:
        raise ValueError("unlucky")
    if next(ticks) % 12 == 0:
        lean += random.randrange(9) + budget + int(9 * features[2])
    return lean % len(actions)
`,
  js: `
export const options = { frameSkip: 5 };
let actions, lean;
export function reset(seed, setup) {
  [actions, lean] = [setup.actions, seed % 7 + setup.rules.width];
}
export function act({ x }, _features, imagine) {
  const model = imagine();
  model.step("left", 20);
  return actions[(lean + model.score + Math.floor(x / 9 + 2 * Math.random())) % actions.length];
}
`,
};

for (const [language, code] of Object.entries(BOTS)) {
  browserTest(
    `a .${language} bot gets the same scores in the lab as its file does from sim`,
    DESKTOP,
    async (tab) => {
      using folder = scratchFolder();
      const lab = await openLab(tab, `#game=coins&preset=easy&language=${language}`);
      await tab.page.getByLabel("Games in a batch").selectOption("5");
      await lab.write(code);
      await lab.click("batch");
      await lab.shows(
        "#results tbody",
        /Your bot.* of 5[^]*The starter.* of 5[^]*casual[^]*expert\s+5 of 5\s+[\d.,]+\s+A/,
      );
      const games = tab.page.locator("#games").getByTitle(/^Your bot, seed/);
      const inLab = (await games.allInnerTexts()).map((text) => Number(text.split(" ").pop()));
      Deno.writeTextFileSync(`${folder.path}/my_bot.${language}`, await lab.download());
      const [, command] = /arcade (sim.*)/.exec(await tab.page.locator("#message").innerText());
      await arcade(`${command} --episodes 5 --out log.jsonl`.split(" "), { cwd: folder.path });
      const log = Deno.readTextFileSync(`${folder.path}/log.jsonl`).trim().split("\n").map((line) =>
        JSON.parse(line)
      );
      assert.deepEqual(inLab, log.map(({ score }) => score));
      assert.ok(new Set(inLab).size > 2);
      await lab.shows("#games .worst >> nth=0", new RegExp(` ${Math.min(...inLab)}$`));
      const lost = log.findLastIndex(({ score }) => score > 0);
      await games.nth(lost).click();
      await lab.shows("#place", new RegExp(`^Tick ${log[lost].ticks - 120} of`));
      assert.equal(await tab.page.locator("#seed").inputValue(), `${lost}`);
    },
  );
}

browserTest(
  "each way to go wrong in JavaScript is told, and no run sees the last",
  DESKTOP,
  async (tab) => {
    const lab = await openLab(tab, "#game=bounce&language=js");
    await lab.run("export function act() {\n  return 1 +;\n}", /SyntaxError/);
    assert.match(await lab.marked(), /return 1 \+/);
    await lab.run("import lodash from 'lodash';", /can import nothing/);
    await lab.run("Array.prototype.mine = () => 3;\nexport const act = () => [].mine();", /Lost/);
    await lab.run("\nexport const act = () => [].mine();", /mine is not a function.*line 2/);
    await lab.run("export function act(o) {\n  console.log(o);\n  return o.ballx ?? 3;\n}", /Lost/);
    await lab.shows("#advice", /^[^\n]*line 3: there is no field "ballx"; did you mean "ballX"\?$/);
    assert.match(await lab.marked(), /ballx/);
    await lab.run("export const act = () => (console.log('x'.repeat(9999)), 3);", /prints a flood/);

    const waitAndThrow =
      "export const act = () => new Promise((r) => setTimeout(r, 1500)).then(\n" +
      "  () => oops());";
    await lab.run(waitAndThrow, /Playing/);
    await lab.write("// one\n// two");
    await lab.says(/oops is not defined.*line 2/);
    assert.equal(await lab.page.locator(".cm-lintRange-error").count(), 0);
  },
);

browserTest(
  "an endless loop in a batch fails its own game, at its tick and with its prints",
  DESKTOP,
  async (tab) => {
    const lab = await openLab(tab, "#game=coins&language=js");
    await tab.page.getByLabel("Games in a batch").selectOption("5");
    await lab.write(`let tick, hangs;
    export const reset = (seed) => [tick, hangs] = [0, seed === ${botSeed(2)}];
    export function act() {
      console.log({ best: Infinity }, tick, "-".repeat(hangs ? 0 : 500));
      if (tick++ === 2000) while (hangs);
      return 0;
    }`);
    await lab.click("batch");
    await lab.shows(
      "#results tbody",
      /Your bot\s+0 of 5.*time \(4\), the bot failed \(1\)[^]*expert.*A/,
    );
    await lab.says(/Seed 2, tick 2000: .*endless loop/);
    await lab.tab("This tick");
    await lab.shows("#printed", /^\{ best: Infinity \} 2000/);
    await lab.tab("Results");
    await tab.page.getByTitle(/^Your bot, seed 4/).click();
    await lab.tab("This tick");
    await lab.click("To the start");
    await lab.shows("#dropped", /only the prints from tick \d+ on/);
  },
);

browserTest(
  "the controls show their state, and the observation is spelt as in the code",
  DESKTOP,
  async (tab) => {
    const lab = await openLab(tab, "#game=coins&language=js");
    await lab.run(
      "export const act = (o) => (console.log('@point 9 9 <b>', o.ticksLeft), 'up');",
      /Lost/,
    );
    for (
      const name of [/^Pause$/, "To the end", /^Replay$/, /^Pause$/, "To the start", "Step on"]
    ) {
      await lab.click(name);
    }
    await tab.page.locator("#screen").press("ArrowRight");
    await lab.shows("#tick", /\.ticksLeft\s+3598[^]*\.coins\.x\s+8\.5[^]*Action "up"\s+@.* 3598/);
    assert.equal(await tab.page.locator("#frame text").textContent(), "<b> 3598");
    const width = async () => (await tab.page.locator("#editor").boundingBox()).width;
    const before = await width();
    await tab.page.getByLabel("Width of the editor").press("ArrowRight");
    await tab.page.reload();
    await tab.until(async () => await width() > before, "a wider editor");
  },
);

browserTest(
  "a teacher's address survives a change of game, and a part that is wrong",
  DESKTOP,
  async (tab) => {
    const lab = await openLab(tab, "#game=boss&week=3&preset=hard&language=python");
    await lab.says(/unknown part "week"/);
    for (const game of ["oregon", "boss"]) {
      await tab.page.getByLabel("Game", { exact: true }).selectOption(game);
    }
    assert.equal(tab.page.url(), `${tab.url}lab.html#game=boss&preset=hard&language=py`);
    assert.match(await lab.download(), /arcade sim boss --preset hard --bot my_bot.py/);
  },
);
