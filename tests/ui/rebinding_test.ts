// What the screens say once keys have been bound anew.
import assert from "node:assert/strict";
import { settingsMenu } from "../../ui/menu/settings_menu.ts";
import { DEFAULT_SETTINGS, rebind } from "../../ui/settings.ts";
import { memoryPlatform, newGame, screens } from "../support/screens.ts";

function playWith(bound, options) {
  const keys = Object.entries(bound)
    .reduce((keys, [binding, names]) => rebind(keys, binding, names), DEFAULT_SETTINGS.keys);
  return screens(newGame("coins"), memoryPlatform({ keys }), options);
}

Deno.test("binding a key says what it was taken from, or why it is refused", async () => {
  const ui = screens(settingsMenu);
  for (
    const [key, said] of [
      ["a", 'a is taken from "Left", which keeps ←.'],
      ["p", 'p is taken from "Pause", which now has no key.'],
      ["o", "o no longer mutes the sound."],
      ["ctrl-a", "Ctrl-a cannot be bound."],
      ["k", undefined],
    ]
  ) {
    await ui.click("Autofire");
    await ui.on(/Press the new key/, key);
    await ui.frames(2);
    assert.equal(ui.picture.outline.notice, said);
  }
  assert.deepEqual(ui.platform.settings.keys.autofire, ["k"]);
  await ui.leave();
});

for (const releases of [false, true]) {
  Deno.test(`a briefing names the keys that are bound (releases: ${releases})`, async () => {
    const ui = playWith({ action: ["k"], left: ["h"], right: ["j"] }, { releases });
    await ui.sees(/Tip: /);
    assert.match(ui.screen, /h ↑ ↓ j +(steer|move)[^]*k +shield/);
    assert.doesNotMatch(ui.screen, /arrow/i);
    await ui.leave();
  });
}

Deno.test("no hint names a key that now does something else", async () => {
  const ui = playWith({ action: ["l"], quit: ["m"] });
  const hints = () => ui.picture.outline.hints.map(([keys, does]) => `${keys} ${does}`);
  await ui.sees(/Tip: /);
  assert.deepEqual(hints(), ["l begin", "m leave", "o mute"]);
  await ui.press("l");
  await ui.press("p");
  assert.deepEqual(hints(), ["p resume", "r restart", "m save and leave", "o mute"]);
  await ui.leave();
});
