import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { runFragment } from "../../replay/link.ts";
import { findMismatch } from "../../replay/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { fixturesOf, readJson } from "../releases/pinned.ts";
import { ROOT } from "../support/command.ts";
import { browserTest, DESKTOP, tabOf } from "./support.ts";

const LINK = runFragment(readReplay(`${ROOT}tests/fixtures/presets/boss-hard.json`));

const click = ({ page }, name) => page.getByRole("button", { name }).first().dispatchEvent("click");
const ticksSaved = async (tab, game) =>
  (await tab.stored(game, "saves")).map(({ result }) => result.ticks);

browserTest(
  "a reload in mid-game comes back to it, paused, with nothing lost",
  DESKTOP,
  async (tab) => {
    await tab.play("coins");
    await tab.timeLeft(58);
    for (const _ of [1, 2]) {
      await tab.page.reload();
      await tab.sees(/Paused/);
    }
    const [before] = await tab.stored("coins", "saves");
    assert.deepEqual([before.result.ticks >= 120, findMismatch(before)], [true, undefined]);
    await tab.press("p");
    await tab.timeLeft(56);
    await tab.page.reload();
    await tab.sees(/Paused/);
    assert.deepEqual((await ticksSaved(tab, "coins")).map((ticks) => ticks >= 240), [true]);
  },
);

browserTest(
  "a tab that dies without warning has lost at most five seconds",
  DESKTOP,
  async (tab) => {
    await tab.play("coins");
    await tab.timeLeft(54);
    const other = await tabOf(tab.context, tab.url);
    await other.page.goto(`${tab.url}NOTICE.txt`);
    assert.deepEqual((await ticksSaved(other, "coins")).map((ticks) => ticks >= 300), [true]);
  },
);

browserTest(
  "Back leads from a game to the menu and Forward to the game, and a pasted link saves it",
  DESKTOP,
  async (tab) => {
    const { page } = tab;
    await tab.go();
    await click(tab, "Settings");
    await tab.sees(/Picture size/);
    await page.goBack();
    for (const name of [/^Coin Frenzy/, /^New game/]) await click(tab, name);
    await tab.until(
      async () => (await tab.press("Enter"), /Score/.test(await tab.text())),
      "the game",
    );
    await tab.underWay();
    await page.goBack();
    await tab.sees(/Settings/);
    await page.goForward();
    await tab.on(/Paused/, "p");
    await tab.sees(/Score/);
    await tab.go(LINK);
    await tab.sees(/race it/);
    await page.goBack();
    await tab.on(/Paused/, "m");
    await tab.sees(/Settings/);
    assert.equal((await ticksSaved(tab, "coins")).length, 1);

    await tab.go(LINK);
    await tab.on(/race it/, "q");
    await tab.sees(/Settings/);
    assert.equal(page.url(), tab.url);
    await page.goBack();
    await tab.sees(/race it/);
  },
);

browserTest(
  "two tabs that continue one save each keep their run, and each other's settings",
  DESKTOP,
  async (first) => {
    await first.go("#game=asteroids&seed=1");
    await first.on(/Tip: /, "Enter ArrowDown");
    await first.on(/descent: 4/, "q");
    const second = await tabOf(first.context, first.url);
    await second.go();
    await click(second, /^Asteroids/);
    await click(first, /^Asteroids/);
    for (const tab of [first, second]) await click(tab, /^Continue/);
    await first.on(/descent: 4/, "ArrowLeft o");
    await second.on(/descent: 4/, "ArrowRight ArrowRight");
    await second.on(/descent: 2/, "q");
    await second.on(/Continue/, "q");
    await click(second, "Settings");
    await click(second, /Picture size/);
    await second.sees(/small/);
    assert.deepEqual((await ticksSaved(first, "asteroids")).sort(), [2, 3]);
    const { sound, size } = JSON.parse(
      await first.page.evaluate(() => localStorage["gambit-arcade/1/settings.json"]),
    );
    assert.deepEqual([sound, size], [false, "small"]);
  },
);

const TROUBLES = {
  "refuses storage": () =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  "storage is full": () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage[size] = "x".repeat(size);
      } catch {
        // The next size may fit.
      }
    }
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  browserTest(
    `where the browser ${trouble}, the games play and say so once`.replace(
      "browser s",
      "browser's s",
    ),
    DESKTOP,
    async (tab) => {
      await tab.page.addInitScript(cause);
      await tab.go("#game=asteroids&seed=1");
      await tab.on(/Tip: /, "Enter Space");
      await tab.sees(new RegExp(`Cannot save .*${trouble}`));
      await tab.until(async () => !/Cannot save/.test(await tab.text()), "the notice go");
      await tab.press("Space");
      await tab.sees(/Score 2 of/);
      assert.doesNotMatch(await tab.text(), /Cannot save/);
    },
  );
}

/** Stores these texts, from a page of the same origin that runs no arcade. */
async function fillStorage({ page, url }, stored) {
  // Without an icon, the browser would ask for one.
  const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await page.route(`${url}blank`, (route) => route.fulfill(blank));
  await page.goto(`${url}blank`);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
}

browserTest(
  "what version 1 of the storage holds opens, and what is damaged is named and kept",
  DESKTOP,
  async (tab) => {
    const { page } = tab;
    const stored = JSON.parse(
      Deno.readTextFileSync(`${ROOT}tests/fixtures/browser/storage_1.json`),
    );
    const entries = Object.entries(stored).map((
      [name, base64],
    ) => [name, Buffer.from(base64, "base64").toString("latin1")]);
    const damaged = "gambit-arcade/1/runs/tiles/saves/1_ab_classic_playing_5.json";
    await fillStorage(tab, { ...Object.fromEntries(entries), [damaged]: "x" });
    await tab.go();
    await tab.sees(/unmute/);
    await click(tab, /^Asteroids/);
    await tab.sees(/Best 15/);
    await click(tab, /^Continue/);
    await tab.on(/Score 2 of 15/, "q");
    await tab.on(/Continue/, "q");
    await click(tab, /^Sneaky/);
    await click(tab, /^Continue/);
    await tab.sees(/Cannot open it[^]*playing_5/);
    assert.equal(await page.evaluate((name) => localStorage[name], damaged), "x");
  },
);

browserTest("1.2: the runs, the settings and the lab's code open", DESKTOP, async (tab) => {
  const { page } = tab;
  const stored = readJson(`${fixturesOf("1.2")}/browser.json`);
  await fillStorage(tab, stored);
  await tab.go();
  await tab.sees(/unmute/);
  await click(tab, /^Coin/);
  await click(tab, /^Continue/);
  await tab.sees(/Coins 17\/30.*Score 0*230[^]*behind/);
  await tab.go("lab.html#game=coins");
  await tab.until(
    async () => /Zoë's bot[^]*"up"/.test(await page.locator(".cm-content").innerText()),
    "the student's code",
  );
  const now = await page.evaluate(() => ({ ...localStorage }));
  for (const name of Object.keys(stored).filter((name) => name.includes("/lab/"))) {
    assert.equal(now[name], stored[name]);
  }
});
