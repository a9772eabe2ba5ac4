import assert from "node:assert/strict";
import * as fc from "fast-check";
import { decodeSettings, DEFAULT_SETTINGS, encodeSettings } from "../../ui/settings.ts";
import { damaged, givesResultOrOneLine } from "../support/fuzz.ts";

Deno.test("settings survive being written and read", () => {
  const settings = decodeSettings(
    '{"ASCII": "True", "colors": 256, "Keys": {"Left": "D", "up": ["]", "k"]}}',
  );
  assert.deepEqual([settings.ascii, settings.colors, settings.keys.left, settings.keys.right], [
    true,
    "256",
    ["d"],
    ["right"],
  ]);
  assert.deepEqual(decodeSettings(encodeSettings(settings)), settings);
  assert.deepEqual(decodeSettings(""), DEFAULT_SETTINGS);
});

Deno.test("comments and trailing commas are read, and a new binding yields to an old file's", () => {
  const { keys } = decodeSettings('// mine\n{"keys": {"halt": ["c", "/",], /* too */},}');
  assert.deepEqual([keys.halt, keys.fine], [["c", "/"], []]);
});

Deno.test("a wrong setting is named", () => {
  assert.throws(() => decodeSettings('{"colours": "16"}'), /did you mean "colors"/);
  assert.throws(
    () => decodeSettings('{"controls": "joystick"}'),
    /auto, hold, latch, not "joystick"/,
  );
  assert.throws(() => decodeSettings('{"keys": {"left": "escape"}}'), /keys.left: "escape"/);
  assert.throws(() => decodeSettings('{"new": 1, "version": 2}'), /format is 2.*upgrade/);
});

Deno.test("any text gives settings or one line", () => {
  const text = damaged(encodeSettings(DEFAULT_SETTINGS));
  fc.assert(fc.property(text, givesResultOrOneLine(decodeSettings)), { seed: 6, numRuns: 1500 });
});
