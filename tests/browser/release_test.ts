import assert from "node:assert/strict";
import { fixturesOf, readJson } from "../releases/pinned.ts";
import { browserTest, DESKTOP } from "./support.ts";

const STORED = readJson(`${fixturesOf("1.2")}/browser.json`);

browserTest("1.2: the runs, the settings and the lab's code open", DESKTOP, async (tab) => {
  const { page } = tab;
  const click = (name) => page.getByRole("button", { name }).first().dispatchEvent("click");
  // A page of the same origin that runs no arcade. Without an icon, the browser would ask for one.
  const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await page.route(`${tab.url}blank`, (route) => route.fulfill(blank));
  await page.goto(`${tab.url}blank`);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), STORED);
  await tab.go();
  await tab.sees(/unmute/);
  await click(/^Coin/);
  await click(/^Continue/);
  await tab.sees(/Score 230/);
  await tab.go("lab.html#game=coins");
  await tab.until(
    async () => /Zoë's bot[^]*"up"/.test(await page.locator(".cm-content").innerText()),
    "the student's code",
  );
  const now = await page.evaluate(() => ({ ...localStorage }));
  for (const name of Object.keys(STORED).filter((name) => name.includes("/lab/"))) {
    assert.equal(now[name], STORED[name]);
  }
});
