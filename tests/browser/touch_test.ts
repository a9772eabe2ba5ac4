import assert from "node:assert/strict";
import { BINDINGS } from "../../ui/settings.ts";
import { browserTest, PHONE, SIDEWAYS } from "./support.ts";

/** Touch and a gamepad must not depend on the keyboard's bindings. */
function unbindEveryKey({ page }) {
  const keys = Object.fromEntries(BINDINGS.map((binding) => [binding, []]));
  return page.addInitScript((settings) => {
    localStorage["gambit-arcade/1/settings.json"] = settings;
  }, JSON.stringify({ keys }));
}

for (const [way, phone] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
  browserTest(
    `on a phone held ${way}, the stick works with the button and with Pause, and nothing zooms`,
    phone,
    async (tab) => {
      const { page, context } = tab;
      const session = await context.newCDPSession(page);
      const { width, height } = phone.viewport;
      const thumb = (dx, dy) => ({ id: 1, x: 90 + dx, y: height - 100 + dy });
      const finger = { id: 2, x: width - 60, y: height - 90 };
      const touch = (...event) => tab.touch(...event).then(() => tab.frames(8));
      if (phone === SIDEWAYS) await unbindEveryKey(tab);
      await tab.play("coins");
      await touch("touchStart", thumb(0, 0));
      await touch("touchMove", thumb(-25, 0));
      await touch("touchStart", thumb(-25, 0), finger);
      await touch("touchMove", thumb(20, -20), finger);
      await touch("touchEnd", finger);
      const pause = { id: 2, ...await tab.middleOf(tab.button("pause")) };
      await touch("touchStart", thumb(20, -20), pause);
      await touch("touchEnd", pause);
      assert.equal(await tab.actions("coins"), "none left left+action up-right+action up-right");
      await tab.ready();
      const resume = { id: 2, ...await tab.middleOf(tab.button("resume")) };
      await touch("touchStart", thumb(20, -20), resume);
      await touch("touchEnd", resume);
      await touch("touchEnd");
      await page.locator("#ring").waitFor();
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
      for (const part of ["#stick", "#cells", "#gauges"]) {
        await session.send("Input.synthesizePinchGesture", {
          ...await tab.middleOf(page.locator(part)),
          scaleFactor: 2,
          gestureSourceType: "touch",
        });
      }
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
  await pause.tap();
  await tab.sees(/Paused/);
});

/** Presses a place twice, the second time as soon as another screen is up. */
async function pressTwice({ page, context, sees, frames }, place, next) {
  const session = await context.newCDPSession(page);
  const start = Date.now() / 1000;
  // The events carry their own times, so a slow machine does not part the two.
  async function tap(timestamp) {
    for (const [type, touchPoints] of [["touchStart", [place]], ["touchEnd", []]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  }
  await tap(start);
  await sees(next);
  await tap(start + 0.2);
  await frames(10);
}

browserTest("a double tap acts once, and ◀ and ▶ go their own ways", PHONE, async (tab) => {
  await tab.go();
  await pressTwice(tab, await tab.middleOf(tab.button(/^Chess/)), /New game/);
  assert.match(await tab.text(), /New game[^]*Start at round\s+1\n/);
  for (const [arrow, round] of [["previous", 7], ["next", 1], ["next", 2]]) {
    await tab.tap(`Start at round: ${arrow}`);
    await tab.sees(new RegExp(`Start at round\\s+${round}\\n|not ranked\\s+${round}\\n`));
  }
  await tab.tap("back");
  await tab.sees(/Oregon Trail/);
});

browserTest("a thumb that is still tapping presses nothing on the result", PHONE, async (tab) => {
  const { page } = tab;
  await page.addInitScript(() => {
    globalThis.shared = [];
    navigator.share = ({ text }) => Promise.resolve(void shared.push(text));
  });
  await tab.go("#game=asteroids&seed=1");
  await tab.tap("begin");
  await tab.button("wait").waitFor();
  // The page itself taps each button as the result comes up, before any machine could be late.
  const tapping = page.evaluate(() =>
    new Promise((resolve) =>
      new MutationObserver((_, observer) => {
        if (!document.querySelector("h2")) return;
        observer.disconnect();
        for (const part of document.querySelectorAll("#hints button, #frame")) {
          const { x, y, width, height } = part.getBoundingClientRect();
          const tap = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2, detail: 1 };
          for (const type of ["pointerdown", "pointerup", "click"]) {
            part.dispatchEvent(new PointerEvent(type, { ...tap, pointerType: "touch" }));
          }
        }
        resolve();
      }).observe(document.querySelector("#words"), { childList: true })
    )
  );
  for (let turn = 0; turn < 20; turn++) await tab.tap("wait");
  await tapping;
  await tab.frames(10);
  assert.match(await tab.text(), /GAME OVER/);
  assert.deepEqual(await page.evaluate(() => shared), []);

  await tab.tap("share link");
  await page.waitForFunction(() => shared.length > 0);
  const [text] = await page.evaluate(() => shared);
  assert.match(
    text,
    /^Asteroids on \w+, lost with 0 points\. Race it: http:\S+\/course\/#run=\S+$/,
  );
});

browserTest(
  "a day's result is shared, and copied only if the sheet is refused",
  PHONE,
  async (tab) => {
    const { page } = tab;
    await page.addInitScript(() => {
      localStorage["gambit-arcade/1/runs/boss/daily/1_ab_hard_lost_700_2025-01-02.json"] = "";
      const refusals = [undefined, "AbortError", "NotAllowedError"];
      globalThis.sent = [];
      navigator.clipboard.writeText = (text) => Promise.resolve(sent.push(`copied ${text}`));
      navigator.share = ({ text }) => {
        const refusal = refusals.shift();
        sent.push(`offered ${text}`);
        return refusal ? Promise.reject(new DOMException("", refusal)) : Promise.resolve();
      };
    });
    await tab.go();
    await tab.tap(/^Daily challenge/);
    for (const _ of [1, 2, 3]) {
      for (const name of [/^2025-01-02/, "share result"]) await tab.tap(name);
    }
    await page.waitForFunction(() => sent.length >= 4);
    const line = "Gambit Arcade 2025-01-02: 700 in Chess Boss Bullet Hell " +
      `${tab.url}#game=boss&preset=hard&seed=20250102`;
    assert.deepEqual(
      await page.evaluate(() => sent),
      ["offered", "offered", "offered", "copied"].map((fate) => `${fate} ${line}`),
    );
  },
);

browserTest("a gamepad plays the menus, a briefing and a stage", PHONE, async (tab) => {
  const { page } = tab;
  await unbindEveryKey(tab);
  await tab.go();
  await tab.sees(/Settings/);
  await page.evaluate(() => {
    globalThis.pad = { buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [null, pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15];
  const press = (button, frames = 1) =>
    page.evaluate(async ([button, frames]) => {
      for (const pressed of [true, false]) {
        pad.buttons[button] = { pressed };
        for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
      }
    }, [button, frames]).then(() => tab.frames(3));
  const tilt = (...axes) =>
    page.evaluate((axes) => pad.axes = axes, axes).then(() => tab.frames(8));
  for (const button of [DOWN, DOWN, DOWN, A, B, A, A]) await press(button);
  await tab.sees(/Coin Frenzy[^]*Tip: /);
  await press(A);
  await tab.underWay();
  await tilt(-0.9, 0.1);
  await tilt(0.7, -0.7);
  await tilt(0.1, 0);
  await press(A, 8);
  await press(START);
  assert.equal(await tab.actions("coins"), "none left up-right none action none");
  await tab.ready();
  for (const button of [RIGHT, RIGHT, A]) await press(button);
  await tab.sees(/Continue/);
});
