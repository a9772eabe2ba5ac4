import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { arcade, ROOT, scratchFolder } from "../support/command.ts";
import { audit, browserTest, DESKTOP, tabOf } from "./support.ts";

async function openLab(tab, fragment = "") {
  const { page } = tab;
  await tab.go(`lab.html${fragment}`);
  await page.locator(".cm-content").waitFor();
  const shows = (name, pattern) =>
    tab.until(
      async () => pattern.test(await page.locator(name).innerText()),
      `${pattern} in ${name}`,
    );
  const lab = {
    page,
    shows,
    says: (pattern) => shows("#message", pattern),
    click: (name) => page.getByRole("button", { name }).first().click(),
    marked: () => page.locator(".cm-line:has(.cm-lintRange-error)").innerText(),
    /** Types over all the code, or after it. */
    async write(code, where = "Control+a") {
      await page.locator(".cm-content").press(where);
      await page.keyboard.insertText(code);
    },
    async run(code, pattern) {
      await lab.write(code);
      await lab.click("Run");
      await lab.says(pattern);
    },
    async download() {
      const [file] = await Promise.all([page.waitForEvent("download"), lab.click("Download")]);
      return Deno.readTextFileSync(await file.path());
    },
  };
  return lab;
}

browserTest(
  "the students' example goes from the starter to a win, through a syntax error and an endless loop",
  DESKTOP,
  async (tab) => {
    using folder = scratchFolder();
    const loaded = [];
    tab.context.on("request", (request) => loaded.push(request.url()));
    const lab = await openLab(tab);
    await arcade(["new", "bot", "coins", "my_bot.py"], { cwd: folder.path });
    assert.equal(await lab.download(), Deno.readTextFileSync(`${folder.path}/my_bot.py`));
    assert.ok(!loaded.some((url) => url.includes("python")));
    await lab.click("Run");
    await lab.says(/Lost in round 1/);
    assert.ok(
      loaded.some((url) => url.endsWith(".wasm")) &&
        loaded.every((url) => url.includes("127.0.0.1")),
    );

    const example = await tab.page.locator("#guide pre:visible").innerText();
    assert.ok(Deno.readTextFileSync(`${ROOT}docs/students.md`).includes(example));
    await lab.write(example.replace("> 1:", "> 1"), "Control+End");
    await tab.page.keyboard.press("Control+Enter");
    await lab.says(/SyntaxError: expected ':'/);
    assert.match(await lab.marked(), /^ +if abs\(dx\) > 1 and/);
    await lab.run(
      example.replace("    across =", "    while dx:\n        print(dx)\n    across ="),
      /endless loop/,
    );
    assert.match(await lab.marked(), /while dx:/);
    await lab.run(
      example.replace("    across =", "    print('<b>', observation['ticksLeft'])\n    across ="),
      /Won/,
    );
    for (const name of ["◀ Step", "Start", "Step ▶", "Step ▶"]) {
      await lab.click(
        new RegExp(`^${name}$`),
      );
    }
    await lab.shows("#inspector", /ticksLeft: 3598[^]*Tick 2: action [a-z-]+\s+<b> 3598/);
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
      await lab.click("batch");
      await lab.says(/Done/);
      await lab.write(code);
      await lab.click("batch");
      await lab.shows(
        "#results tbody",
        /Your bot.* of 5[^]*Previous version.* of 5[^]*casual[^]*expert\s+5 of 5\s+[\d.]+\s+A/,
      );
      const games = tab.page.getByRole("button", { name: /^Your bot, seed/ });
      const inLab = (await games.allInnerTexts()).map((text) => Number(text.split(" ").pop()));
      Deno.writeTextFileSync(`${folder.path}/my_bot.${language}`, await lab.download());
      const args = `sim coins --preset easy --bot my_bot.${language} --episodes 5 --out log.jsonl`;
      await arcade(args.split(" "), { cwd: folder.path });
      const log = Deno.readTextFileSync(`${folder.path}/log.jsonl`).trim().split("\n").map((line) =>
        JSON.parse(line)
      );
      assert.deepEqual(inLab, log.map(({ score }) => score));
      assert.ok(new Set(inLab).size > 2);
      const lost = log.findIndex(({ score }) => score > 0);
      await games.nth(lost).click();
      await lab.shows("#tick", new RegExp(`^Tick ${log[lost].ticks - 120}$`));
    },
  );
}

browserTest(
  "each way for a bot to go wrong gets a plain message, and Stop always works",
  DESKTOP,
  async (tab) => {
    const lab = await openLab(tab, "#game=bounce");
    await lab.run(
      "import os\nimport numpy\n",
      /No module named 'numpy'.*standard library, and nothing else/,
    );
    assert.equal(await lab.marked(), "import numpy");
    const spoiler = "import math, sys\nmath.mine = 1\nsys.stdout = open('log', 'w')\nexit()";
    await lab.run(spoiler, /SystemExit/);
    const checker =
      "import math, os\nbreakpoint()\nprint(hasattr(math, 'mine'), os.listdir())\ndef act():\n    pass";
    await lab.run(checker, /TypeError/);
    assert.equal(await lab.marked(), "def act():");
    await lab.shows("#printed", /passed over.*\nFalse \['my_bot.py'\]/);
    await lab.run("def act(o):\n    return input()", /cannot use input\(\)/);
    await lab.run(
      "def act(o):\n    return 'action' if o['held'] else o['x']",
      /On tick \d+: .*KeyError/,
    );
    await lab.run("def act(o):\n    print('x' * 9999)\n    return 3", /prints a flood/);
    await lab.run("def act(o):\n    return sum(iter(int, 1))", /Playing/);
    await lab.click("Stop");
    await lab.says(/Stopped/);

    await tab.page.getByLabel("Language").selectOption("js");
    await lab.run("export function act() {\n  return 1 +;\n}", /SyntaxError/);
    assert.match(await lab.marked(), /return 1 \+/);
    await lab.run("export function act() {\n\n  oops();\n}", /oops is not defined/);
    assert.match(await lab.marked(), /oops/);
    await lab.run("import lodash from 'lodash';", /can import nothing/);
    await lab.run("export function act() { for (;;) console.log('more'); }", /endless loop/);
    await lab.run("export const act = () => 3;", /Seed 0: Lost/);
  },
);

browserTest(
  "the code survives a reload, a crash and a second tab, and is in no address",
  DESKTOP,
  async (tab) => {
    const first = await openLab(tab, "#game=boss&preset=hard");
    const second = await openLab(await tabOf(tab.context, tab.url), "#game=boss");
    assert.equal(await tab.page.getByLabel("Preset").inputValue(), "hard");
    await first.write("# one");
    await second.shows(".cm-content", /^# one$/);
    await second.write(" two", "Control+End");
    await first.shows(".cm-content", /^# one two$/);
    await second.page.close();
    await first.page.reload();
    await first.page.locator(".cm-content").press("Control+End");
    await first.page.keyboard.type(" o r q ?");
    assert.equal(first.page.url(), `${tab.url}lab.html#game=boss&preset=hard&language=py`);
    (await tab.context.newCDPSession(first.page)).send("Page.crash").catch(() => {});
    await first.page.waitForEvent("crash");
    const third = await openLab(await tabOf(tab.context, tab.url), "#game=boss");
    await third.shows(".cm-content", /^# one two o r q \?$/);
  },
);

browserTest("a file opens as people save it, a wrong address is named, and axe finds no fault", {
  ...DESKTOP,
  bypassCSP: true,
}, async (tab) => {
  const lab = await openLab(tab, "#game=boss&preset=herd");
  await lab.says(/did you mean "hard"/);
  await audit(tab.page, ".cm-editor");
  async function open(name, buffer) {
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), lab.click("Open")]);
    await chooser.setFiles({ name, buffer, mimeType: "text/plain" });
  }
  await open("BOT.JS", Buffer.from("\ufeff// é\r\nexport const act = () => 0;", "utf16le"));
  await lab.shows(".cm-content", /^\/\/ é/);
  await open("bot.docx", Buffer.from("x"));
  await lab.says(/opens .py and .js/);
  await open("bot.js", Buffer.alloc(300_000));
  await lab.says(/larger than the limit/);
  assert.equal(await lab.download(), "// é\nexport const act = () => 0;");
});

browserTest("a failure marks no line of code that was edited meanwhile", DESKTOP, async (tab) => {
  const lab = await openLab(tab, "#game=bounce&language=js");
  const waitAndThrow = "export const act = () => new Promise((r) => setTimeout(r, 1500)).then(\n" +
    "  () => oops());";
  await lab.run(waitAndThrow, /Playing/);
  await lab.write("// one\n// two");
  await lab.says(/oops is not defined.*line 2/);
  assert.equal(await lab.page.locator(".cm-lintRange-error").count(), 0);
});
