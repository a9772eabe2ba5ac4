import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { runFragment } from "../../replay/link.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { arcade, ROOT } from "../support/command.ts";
import { browserTest, DESKTOP, PHONE } from "./support.ts";

const FILE = `${ROOT}tests/fixtures/presets/coins-hard.json`;
const REPLAY = readReplay(FILE);

async function drop({ page }, name, bytes) {
  await page.evaluate(([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, [name, [...bytes]]);
}

browserTest(
  "a terminal's link plays in the browser to the same score, and can be taken over",
  DESKTOP,
  async (tab) => {
    const { out } = await arcade(["replay", FILE, "--link", tab.url]);
    await tab.page.goto(`${out.trim()}.`);
    await tab.on(/race it/, "End");
    await tab.on(new RegExp(`Score 0*${REPLAY.result.score}\\b`), "5 t");
    await tab.on(/pause/, "p");
    await tab.on(/Paused/, "q");
    await tab.sees(/Settings/);
    assert.deepEqual((await tab.stored("coins", "saves"))[0].credits, { takenOver: true });
  },
);

browserTest(
  "one key after a game copies a link, which the terminal verifies",
  DESKTOP,
  async (tab) => {
    await tab.go("#game=asteroids&seed=3");
    await tab.on(/Tip: /, "Enter Space");
    await tab.until(
      async () => (await tab.press("ArrowDown"), /GAME OVER/.test(await tab.text())),
      "the end",
    );
    await tab.press("l");
    await tab.sees(/Copied/);
    const link = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${tab.url}#run=`));
    assert.match(
      (await arcade(["replay", link, "--verify"])).out,
      /asteroids, lost, score 1, 20 ticks/,
    );
  },
);

browserTest(
  "a link is copied while the key is reported, as Safari asks, with nothing foreign in it",
  DESKTOP,
  async (tab) => {
    await tab.page.addInitScript(() => {
      globalThis.copied = [];
      let isInGesture = false;
      addEventListener("keydown", () => isInGesture = true);
      const { requestAnimationFrame: onFrame } = globalThis;
      globalThis.requestAnimationFrame = (run) => onFrame((now) => (isInGesture = false, run(now)));
      navigator.clipboard.writeText = (text) => Promise.resolve(copied.push([isInGesture, text]));
    });
    await tab.go(`?fbclid=IwAR0${runFragment(REPLAY)}&utm_source=chat`);
    await tab.on(/race it/, "l");
    await tab.sees(/Copied/);
    assert.deepEqual(await tab.page.evaluate(() => copied), [[
      true,
      tab.url + runFragment(REPLAY),
    ]]);
  },
);

browserTest("where there is no clipboard, the link is shown to be copied", DESKTOP, async (tab) => {
  await tab.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await tab.go("#game=boss&seed=3");
  await tab.on(/Tip: /, "l");
  assert.match(
    await tab.page.getByLabel("Copy this").inputValue(),
    /#game=boss&preset=classic&seed=3$/,
  );
  await tab.press("Enter");
  await tab.sees(/Tip: /);
});

browserTest("on a phone a link plays with no keys, and a tap races it", PHONE, async (tab) => {
  await tab.go(runFragment(REPLAY));
  await tab.page.locator("#clock", { hasText: /^0:(?!00)/ }).waitFor();
  await tab.tap("pause");
  await tab.page.getByLabel("Seek").tap();
  await tab.sees(/^Round [2-9]/m);
  await tab.tap("race it");
  await tab.sees(new RegExp(`ghost[^]*${REPLAY.result.score}`));
});

browserTest(
  "a link that cannot be opened gets a message, with the menu behind it",
  DESKTOP,
  async (tab) => {
    const link = runFragment(REPLAY);
    const cases = [
      [link.slice(0, 200), /cut short/],
      [link.slice(0, 200) + link.slice(201), /damaged/],
      [link.replace("=1.", "=2."), /format 2 is newer/],
      ["#game=<img src=x onerror=alert(1)>x", /no game called "<img/],
    ];
    for (const [fragment, why] of cases) {
      await tab.go(fragment);
      await tab.on(why, "x");
      await tab.sees(/Settings/);
    }
    assert.equal(await tab.page.locator("img").count(), 0);
  },
);

browserTest(
  "a dropped file plays, and a run is downloaded as a file and as a GIF",
  DESKTOP,
  async (tab) => {
    const download = async (keys) => {
      const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(keys)]);
      return file.path();
    };
    await tab.play("bounce");
    await drop(tab, "notes.txt", Buffer.from("{}"));
    await tab.on(/notes.txt: not a Gambit Arcade replay/, "x");
    await tab.sees(/Paused/);
    await drop(tab, "photo.png", Deno.readFileSync(`${ROOT}web/badge.png`));
    await tab.on(/photo.png: not a Gambit Arcade replay\n/, "x");
    await drop(tab, "run.json", Buffer.from(`\ufeff${Deno.readTextFileSync(FILE)}`, "utf16le"));
    await tab.sees(/race it/);
    assert.deepEqual(readReplay(await download("f")).runs, REPLAY.runs);
    assert.equal(String(Buffer.from(Deno.readFileSync(await download("g")).slice(0, 6))), "GIF89a");
    assert.equal((await tab.stored("bounce", "saves")).length, 1);
  },
);
