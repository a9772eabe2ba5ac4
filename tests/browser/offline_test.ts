import assert from "node:assert/strict";
import { addGames } from "../../cli/site.ts";
import { browserTest, DESKTOP, ownSite, PHONE } from "./support.ts";

/** Waits until the service worker has a file that matches, and serves the page. */
function kept({ page, until }, pattern, count = 1) {
  const keptFiles = () =>
    page.evaluate(async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      if (installing || waiting || !navigator.serviceWorker.controller) return [];
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
    });
  const matches = async () => (await keptFiles()).filter((url) => pattern.test(url)).length;
  const isKept = async () => await matches() === count || void await page.waitForTimeout(200);
  return until(isKept, `${count} of ${pattern} kept`);
}

/** Another release, whose script has another name, in place of the last. */
async function release(site, number) {
  const old = [...site.keys()].find((name) => name.startsWith("main-"));
  const name = `main-${String(number).repeat(10)}.js`;
  const page = new TextDecoder().decode(site.get("index.html")).replace(old, name);
  site.set(name, site.get(old)).set("index.html", new TextEncoder().encode(page)).delete(old);
  await addGames(site, []);
  return name;
}

browserTest("it can be installed, and a new release replaces it and loses no game", {
  ...PHONE,
  serviceWorkers: "allow",
}, async ({ context }) => {
  const { site, server, tab, url } = await ownSite(context);
  const { page } = tab;
  const script = () => page.locator("script").getAttribute("src");
  await tab.go("#game=asteroids&seed=1");
  const session = await context.newCDPSession(page);
  const { manifest, errors } = await session.send("Page.getAppManifest");
  assert.deepEqual([manifest.startUrl, manifest.scope, errors], [url, url, []]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  for (const name of ["begin", "fire"]) await tab.tap(name);
  await tab.sees(/Score 1 of/);
  await kept(tab, /index.html/);

  // The open game plays on while the next release is installed.
  await release(site, 1);
  await page.evaluate(async () => void await (await navigator.serviceWorker.ready).update());
  await kept(tab, /index.html/, 2);
  await tab.tap("fire");
  await tab.sees(/Score 2 of/);

  const latest = await release(site, 2);
  await page.reload();
  assert.equal(await script(), latest);
  await kept(tab, new RegExp(latest));
  await kept(tab, /index.html/, 2);
  await server.shutdown();
  await page.reload();
  await tab.sees(/Score 2 of/);
  assert.equal(await script(), latest);
  await tab.go("?fbclid=IwAR0#game=boss");
  await tab.sees(/Tip: /);
  assert.deepEqual(tab.errors, []);
});

browserTest("a lab that has been used runs Python offline, in the next release too", {
  ...DESKTOP,
  serviceWorkers: "allow",
}, async ({ context }) => {
  const { site, server, tab } = await ownSite(context);
  async function run() {
    await tab.go("lab.html#game=asteroids");
    await tab.page.locator("#run").click();
    await tab.page.locator("#message", { hasText: /Lost/ }).waitFor();
  }
  await run();
  const python = [...site.keys()].filter((name) => name.startsWith("python-")).length;
  await kept(tab, /python-/, python);
  await release(site, 1);
  await tab.go("#game=asteroids");
  await kept(tab, /python-/, 2 * python);
  await server.shutdown();
  await run();
});
