import assert from "node:assert/strict";
import { buildSite } from "../../cli/site.ts";
import { runFragment } from "../../replay/link.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { ROOT, scratchFolder } from "../support/command.ts";
import { host } from "./support.ts";
import { launchWebKit } from "./webkit.ts";

const REPLAY = readReplay(`${ROOT}tests/fixtures/presets/boss-hard.json`);
const [ENTER, END] = ["\ue007", "\ue010"];

/** What Safari has gained since 16.4, by where it is found. */
const NEWER = {
  "globalThis": ["Iterator", "Float16Array", "requestIdleCallback"],
  "Promise": ["withResolvers", "try"],
  "Map": ["groupBy"],
  "Object": ["groupBy"],
  "URL": ["parse", "canParse"],
  "RegExp": ["escape"],
  "Error": ["captureStackTrace", "isError"],
  "AbortSignal": ["any"],
  "Uint8Array": ["fromBase64"],
  "Uint8Array.prototype": ["toBase64"],
  "ArrayBuffer.prototype": ["transfer"],
  "Response.prototype": ["bytes"],
  "Blob.prototype": ["bytes"],
  "Set.prototype": ["union", "intersection", "difference", "isSubsetOf", "isSupersetOf"],
  "[].values().__proto__.__proto__": ["map", "filter", "find", "some", "every", "take", "toArray"],
};
const AS_SAFARI_16 = Object.entries(NEWER)
  .flatMap(([owner, names]) => names.map((name) => `delete ${owner}.${name};`)).join("");

const site = await buildSite([]);
const textsOf = (pattern) =>
  [...site].filter(([name]) => pattern.test(name))
    .map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]);

Deno.test("no style sheet has a nested rule, which Safari 16.4 would drop", () => {
  const sheets = textsOf(/\.css$/);
  assert.equal(sheets.length, 2);
  for (const [name, css] of sheets) {
    const rules = css.replace(/\/\*[^]*?\*\/|@[^{};]*\{/g, "");
    assert.equal(/\{[^{}]*\{/.exec(rules)?.[0], undefined, name);
  }
});

Deno.test("in WebKit, without what Safari 16.4 lacks", async ({ step }) => {
  for (const [name, script] of textsOf(/^(main|lab|worker)-.*\.js$/)) {
    site.set(name, new TextEncoder().encode(AS_SAFARI_16 + script));
  }
  using home = scratchFolder();
  const { url, server } = host(site);
  await using _ = server;
  await using browser = await launchWebKit(home.path);
  const choose = (label) =>
    browser.evaluate((label) => {
      [...document.querySelectorAll("button")].find((b) => b.textContent.startsWith(label)).click();
    }, label);

  await step("a game is played, saved and listed", async () => {
    await browser.go(`${url}#game=bounce&seed=1`);
    await browser.sees(/Tip: /);
    await browser.press(ENTER);
    await browser.sees(/Time 0:(?!00)/);
    await browser.press(" ");
    await browser.sees(/Score 0*[1-9]/);
    await browser.press("p");
    await browser.sees(/Paused/);
    await browser.press("m");
    await browser.sees(/Settings/);
    await choose("Bounce");
    await browser.sees(/Continue At [1-9]/);
    await choose("High scores");
    await browser.sees(/Nothing here yet/);
  });

  await step("a link plays to its score", async () => {
    await browser.go(url + runFragment(REPLAY));
    await browser.sees(/race it/);
    await browser.press(END);
    await browser.sees(new RegExp(`Score ?0*${REPLAY.result.score}\\b`), "#gauges");
  });

  for (const language of ["py", "js"]) {
    await step(`the lab runs its starter in ${language}`, async () => {
      await browser.go(`${url}lab.html?${language}#game=asteroids&language=${language}`);
      await browser.sees(/act/, ".cm-content");
      await browser.click("#run");
      await browser.sees(/Lost/, "#message");
    });
  }

  await step("the lab knows WebKit's words for a failed import", async () => {
    await browser.type(".cm-content", `${ENTER}import "lodash";`);
    await browser.sees(/lodash/, ".cm-content");
    await browser.click("#run");
    await browser.sees(/can import nothing/, "#message");
  });
});
