import assert from "node:assert/strict";
import { browserTest, PHONE } from "./support.ts";

const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

for (const [way, phone] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
  browserTest(
    `on a phone held ${way}, the stick and the button work together, and nothing zooms`,
    phone,
    async (tab) => {
      const { page, context } = tab;
      const session = await context.newCDPSession(page);
      const { width, height } = phone.viewport;
      const thumb = (dx, dy) => ({ id: 1, x: 90 + dx, y: height - 100 + dy });
      const finger = { id: 2, x: width - 60, y: height - 90 };
      async function touch(type, ...touchPoints) {
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
        await tab.frames(8);
      }
      await tab.play("coins");
      await touch("touchStart", thumb(0, 0));
      await touch("touchMove", thumb(-25, 0));
      await touch("touchStart", thumb(-25, 0), finger);
      await touch("touchMove", thumb(20, -20), finger);
      await touch("touchEnd", finger);
      await touch("touchEnd");
      await tab.tap("pause");
      assert.equal(
        await tab.actions("coins"),
        "none left left+action up-right+action up-right none",
      );
      await tab.tap("resume");
      await session.send("Input.synthesizeTapGesture", {
        ...thumb(0, 0),
        tapCount: 2,
        gestureSourceType: "touch",
      });
      await session.send("Input.synthesizeTapGesture", {
        ...finger,
        duration: 900,
        gestureSourceType: "touch",
      });
      await session.send("Input.synthesizePinchGesture", {
        ...thumb(0, 0),
        scaleFactor: 2,
        gestureSourceType: "touch",
      });
      const state = await page.evaluate(
        () => [visualViewport.scale, String(getSelection()), scrollY],
      );
      assert.deepEqual(state, [1, "", 0]);
    },
  );
}

browserTest(
  "the menus and the turn-based games are played with buttons alone",
  PHONE,
  async (tab) => {
    await tab.go();
    await tab.tap(/^Oregon Trail/);
    await tab.tap(/^New game/);
    await tab.page.getByLabel("What is your name?").fill("Ada");
    for (const name of ["set out", "begin", "hunt"]) await tab.tap(name);
    await tab.sees(/You hunt/);
    await tab.tap("pause");
    assert.equal(await tab.actions("oregon"), "hunt");
    assert.equal((await tab.stored("oregon", "saves"))[0].credits.name, "Ada");

    await tab.go("#game=asteroids&seed=1");
    for (const name of ["begin", "fire", "left", "wait"]) await tab.tap(name);
    await tab.sees(/Score 1 of 15. The ship is in column 2[^]*descent: 2/);
  },
);

browserTest("on a short phone the pad covers no button, and Pause stays in one place", {
  ...PHONE,
  viewport: { width: 360, height: 560 },
}, async (tab) => {
  await tab.go("#game=boss&preset=normal&seed=1");
  await tab.tap("begin");
  const pause = tab.page.getByRole("button", { name: "pause" });
  const underTheBanner = await pause.boundingBox();
  await tab.until(async () => !/Round 1 - /.test(await tab.text()), "the banner go");
  assert.deepEqual(await pause.boundingBox(), underTheBanner);
  await pause.tap({ timeout: 5000 });
  await tab.sees(/Paused/);
});
