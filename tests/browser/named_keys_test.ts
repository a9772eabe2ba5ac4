import assert from "node:assert/strict";
import snake from "../../examples/snake/mod.ts";
import { ROOT, scratchFolder } from "../support/command.ts";
import { browserTest, counterGame, ownSite, PHONE } from "./support.ts";

browserTest(
  "a game's four arrows are a cross of buttons that play it",
  PHONE,
  async ({ context }) => {
    const { tab, server } = await ownSite(context, `${ROOT}examples/snake/mod.ts`);
    await tab.go("#game=snake&seed=1");
    await tab.tap("begin");
    const [up, left, right, down] = await Promise.all(
      ["up", "left", "right", "down"].map((name) =>
        tab.page.getByRole("button", { name }).boundingBox()
      ),
    );
    assert.ok(up.y < left.y && left.y === right.y && left.x < right.x && right.y < down.y);
    // The page itself presses it, so that the snake cannot reach the far wall first.
    await tab.page.waitForFunction(() =>
      /Time 0:0[12]/.test(document.querySelector("#words").textContent) &&
      (document.querySelector('[data-binding="up"]').click(), true)
    );
    await tab.sees(/GAME OVER/);
    const [{ runs }] = await tab.stored("snake", "recent", () => snake);
    assert.deepEqual(runs.map(([action]) => snake.actions[action]), ["none", "up", "none"]);
    assert.deepEqual(tab.errors, []);
    await server.shutdown();
  },
);

browserTest(
  "a held button repeats until it is let go, but Pause acts once",
  PHONE,
  async ({ context }) => {
    using folder = scratchFolder();
    Deno.writeTextFileSync(`${folder.path}/mod.ts`, counterGame());
    const { tab, server } = await ownSite(context, `${folder.path}/mod.ts`);
    const score = async () => Number(/Score (\d+)/.exec(await tab.text())[1]);
    async function hold(name, done) {
      await tab.ready();
      await tab.touch("touchStart", await tab.middleOf(tab.button(name)));
      await tab.until(done, `${name} act`);
      await tab.touch("touchEnd");
      await tab.frames(10);
    }
    await tab.play("counter");
    await hold("add", async () => await score() >= 5);
    const held = await score();
    await tab.frames(30);
    assert.equal(await score(), held);
    await tab.tap("add");
    await tab.until(async () => await score() > held, "a tap count");
    await hold("pause", async () => /Paused/.test(await tab.text()));
    assert.match(await tab.text(), /Paused/);
    assert.deepEqual(tab.errors, []);
    await server.shutdown();
  },
);
