import assert from "node:assert/strict";
import { browserTest, DESKTOP } from "./support.ts";

/** Sends a key as another layout would, which Playwright's own keyboard cannot. */
async function sendKey({ page, context }, type, key, code, modifiers = 0) {
  const session = await context.newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
}

browserTest("keys are held, with diagonals and the action", DESKTOP, async (tab) => {
  const { keyboard } = tab.page;
  await tab.play("coins");
  for (
    const [phase, key] of [
      ["down", "ArrowLeft"],
      ["down", "w"],
      ["up", "ArrowLeft"],
      ["down", "Space"],
      ["up", "w"],
      ["up", "Space"],
    ]
  ) {
    await tab.frames(8);
    await keyboard[phase](key);
  }
  await tab.frames(8);
  await tab.press("p");
  assert.equal(await tab.actions("coins"), "none left up-left up up+action action none");
});

browserTest("WASD goes by place on a French and a Russian layout", DESKTOP, async (tab) => {
  await tab.play("coins");
  for (const [key, code] of [["z", "KeyW"], ["q", "KeyA"], ["в", "KeyD"]]) {
    for (const type of ["keyDown", "keyUp"]) {
      await tab.frames(8).then(() => sendKey(tab, type, key, code));
    }
  }
  await tab.frames(8);
  await tab.press("Escape");
  assert.equal(await tab.actions("coins"), "none up none left none right none");
});

browserTest(
  "no key sticks after a shortcut, a context menu, lost focus or a hidden tab, which pause and save",
  DESKTOP,
  async (tab) => {
    const { page } = tab;
    await tab.play("coins");
    await tab.frames(8);
    await sendKey(tab, "keyDown", "ArrowLeft", "ArrowLeft");
    await tab.frames(8);
    await sendKey(tab, "keyDown", "Meta", "MetaLeft", 4);
    await tab.frames(8);
    await sendKey(tab, "keyDown", "ArrowDown", "ArrowDown");
    await tab.frames(8);
    await page.evaluate(() => dispatchEvent(new Event("contextmenu")));
    await tab.frames(8);
    await sendKey(tab, "keyDown", "ArrowUp", "ArrowUp");
    await tab.frames(8);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    assert.equal(await tab.actions("coins"), "none left none down none up");
    await tab.press("p");
    await tab.underWay();
    await tab.frames(8);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    assert.equal(await tab.actions("coins"), "none left none down none up none");
  },
);

browserTest("the game takes its own keys, and leaves the browser's", DESKTOP, async (tab) => {
  await tab.play("coins");
  const taken = await tab.page.evaluate(() =>
    [["ArrowDown"], [" "], ["F5"], ["F11"], ["Tab"], ["l", "ctrlKey"], ["r", "metaKey"], [
      "ArrowLeft",
      "altKey",
    ]]
      .filter(([key, modifier]) =>
        !dispatchEvent(new KeyboardEvent("keydown", { key, [modifier]: true, cancelable: true }))
      )
      .map(([key]) => key)
  );
  assert.deepEqual(taken, ["ArrowDown", " "]);
});

browserTest("a name is typed through a real input, with an input method", DESKTOP, async (tab) => {
  const { page, context } = tab;
  await tab.go("#game=oregon&seed=1");
  await tab.sees(/your name/);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  await page.keyboard.type("Zoe <b>x");
  await tab.press("Backspace");
  const session = await context.newCDPSession(page);
  for (const text of ["l", "li"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 });
    await tab.frames(2);
  }
  await session.send("Input.insertText", { text: "李" });
  // Safari sends the Enter that has ended the word like this.
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await tab.frames(4);
  assert.match(await tab.text(), /your name/);
  // The caret is the field's own, so it is wherever the player has moved it.
  await tab.press("Home");
  await page.keyboard.type("A ");
  await tab.press("Enter");
  await tab.on(/Tip: /, "Enter 1 u t ArrowLeft n Home h Enter");
  await tab.on(/You travel[^]*You hunt/, "Escape");
  assert.equal(await tab.actions("oregon"), "travel hunt");
  assert.equal((await tab.stored("oregon", "saves"))[0].credits.name, "A Zoe <b>李");
});

for (const hertz of [30, 60, 120, 144]) {
  browserTest(`on a screen of ${hertz} Hz a second is 60 ticks`, DESKTOP, async (tab) => {
    // The page's clock is one that only its frames move.
    await tab.page.addInitScript((hertz) => {
      let [now, waiting] = [0, []];
      performance.now = () => now;
      globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
      globalThis.pass = async (seconds) => {
        for (let frame = 0; frame < seconds * hertz; frame++) {
          now += 1000 / hertz;
          for (const callback of waiting.splice(0)) callback(now);
          for (let turn = 0; turn < 50; turn++) await undefined;
        }
      };
    }, hertz);
    const ticksAfter = async (seconds) => {
      await tab.page.keyboard.press("Enter");
      await tab.page.evaluate((seconds) => pass(seconds), seconds);
      await tab.page.evaluate(() => (dispatchEvent(new Event("blur")), pass(0.1)));
      return (await tab.stored("bounce", "saves"))[0].result.ticks;
    };
    await tab.go("#game=bounce&seed=1");
    await tab.sees(/Tip: /);
    const [first, second, third] = [await ticksAfter(6), await ticksAfter(3), await ticksAfter(7)];
    assert.ok(
      Math.abs((third - second) - (second - first) - 240) <= 2,
      `${[first, second, third]}`,
    );
  });
}

browserTest(
  "a double click on a game, quick or slow, only opens its page",
  DESKTOP,
  async (tab) => {
    const { page } = tab;
    for (const gap of [80, 450]) {
      await tab.go();
      const row = page.getByRole("button", { name: /Coin Frenzy.*ENGG/ });
      await row.click();
      await tab.sees(/Start at round/);
      // The second click falls on the very thing that it must not change.
      const { x, y } = await page.locator("#outline > * *", { hasText: /^Start at round/ }).last()
        .boundingBox();
      await page.waitForTimeout(gap);
      await page.mouse.move(x + 9, y + 9);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      await tab.frames(3);
      assert.doesNotMatch(await tab.text(), /Practice is not ranked/);
    }
  },
);
