import assert from "node:assert/strict";
import { buildSite } from "../../cli/site.ts";
import snake from "../../examples/snake/mod.ts";
import { ROOT } from "../support/command.ts";
import { browserTest, host, PHONE, tabOf } from "./support.ts";

browserTest(
  "a game's four arrows are a cross of buttons that play it",
  PHONE,
  async ({ context }) => {
    const { url, server } = host(await buildSite([`${ROOT}examples/snake/mod.ts`]));
    const tab = await tabOf(context, url);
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
