import { Buffer } from "node:buffer";
import assert from "node:assert/strict";
import { setUp } from "../../engine/setup.ts";
import { FULL_STICK } from "../../engine/stick.ts";
import { findGame } from "../../games/list.ts";
import { KeyParser } from "../../terminal/keys.ts";
import { hintLabel } from "../../ui/hints.ts";
import { StickKeys } from "../../ui/play/stick.ts";
import { bindingOf, DEFAULT_SETTINGS, rebind } from "../../ui/settings.ts";

const [UP, DOWN, RIGHT, LEFT] = [..."ABCD"].map((letter) => `\x1b[${letter}`);
const released = (key) => key.length > 1 ? `\x1b[1;1:3${key[2]}` : `\x1b[${key.charCodeAt(0)};1:3u`;
const shifted = (arrow) => `\x1b[1;2${arrow[2]}`;
const wait = (ticks) => Array(ticks).fill("");

function send(stick, bytes, steering, keys = DEFAULT_SETTINGS.keys) {
  for (const key of new KeyParser().feed(Buffer.from(bytes))) {
    stick.press(key, bindingOf(keys, key.name), steering);
  }
}

/** The action after each tick's bytes. */
function steer(ticks, steering, controls = { button: "shield" }, keys) {
  const stick = new StickKeys({ stick: FULL_STICK, ...controls });
  return ticks.map((bytes) => {
    send(stick, bytes, steering, keys);
    return FULL_STICK.actions[stick.read(FULL_STICK, { x: 0, y: 0 })];
  }).join(" ");
}

Deno.test("a latched arrow stays, Space stops and restarts, and Enter acts", () => {
  assert.equal(
    steer([LEFT, "", " ", " ", "", "w", "\r"], "latch"),
    "left left none left left up up+action",
  );
});

Deno.test("in a shooter Space fires, x stops and z toggles autofire", () => {
  assert.equal(
    steer([UP, " ", "x", ...wait(3), "z", "", "z"], "latch", { shooter: true }),
    "up up+action action action action none action action none",
  );
});

Deno.test("two arrows together latch a diagonal, and a roll from a held one does not", () => {
  assert.match(steer([LEFT, UP, ...wait(20), DOWN], "latch"), /^left (up-left ){21}down$/);
  assert.match(steer([LEFT, ...wait(9), LEFT + DOWN], "latch"), /left down-left$/);
  assert.match(steer([LEFT, "", LEFT, "", UP], "latch"), /left up$/);
  assert.equal(steer([LEFT + RIGHT], "latch"), "right");
});

Deno.test("held keys make diagonals, and a press shorter than a tick still counts", () => {
  const letGo = released(LEFT) + released(UP);
  assert.equal(
    steer(
      [LEFT, UP, RIGHT, released(RIGHT), letGo, `d${released("d")}`, "", " ", released(" ")],
      "hold",
    ),
    "left up-left up-right up-left none right none action none",
  );
});

Deno.test("a key is let go whatever modifiers have come or gone since its press", () => {
  for (const modifiers of [2, 3, 5, 9]) {
    const [repeat, release] = [2, 3].map((event) => `\x1b[97:65;${modifiers}:${event}u`);
    assert.equal(steer(["\x1b[97u", repeat, release, ""], "hold"), "left left none none");
  }
  const keys = rebind(DEFAULT_SETTINGS.keys, "left", ["<"]);
  assert.equal(steer(["\x1b[44:60;2u", "", released(",")], "hold", {}, keys), "left left none");
});

Deno.test("holding without releases lasts only while the key repeats", () => {
  assert.match(steer([LEFT, ...wait(40)], "timed"), /^(left ){30}(none ?)+$/);
  assert.match(steer([LEFT + UP, ...wait(25), UP, ...wait(9)], "timed"), /^(up-left )+(none ?)+$/);
});

Deno.test("a nudge moves one cell in every stage, however the keys are read", () => {
  for (const id of ["bounce", "tiles", "coins", "boss", "showdown"]) {
    for (const steering of ["latch", "hold", "timed"]) {
      const { game, rules } = setUp(findGame(id));
      const simulation = game.create(rules);
      const stick = new StickKeys(game.controls);
      const at = () => ({ x: simulation.vitals[3], y: simulation.vitals[4] });
      const moved = (bytes) => {
        const before = at();
        send(stick, bytes, steering);
        for (let i = 0; i < 16; i++) simulation.advance(stick.read(game.controls.stick, at()));
        return ["x", "y"].map((axis) => Math.floor(at()[axis]) - Math.floor(before[axis]));
      };
      simulation.reset(1);
      // The heart in tiles cannot move before the flash is over.
      for (let i = 0; id === "tiles" && i < 300; i++) simulation.advance(0);
      const row = id === "bounce" ? 0 : 1;
      assert.deepEqual(
        [shifted(LEFT), shifted(RIGHT).repeat(3), shifted(UP), "\x1b[b", `c${LEFT}`].map(moved),
        [[-1, 0], [3, 0], [0, 0 - row], [0, row], [-1, 0]],
        `${id}, ${steering}`,
      );
    }
  }
});

Deno.test("the hints name only the arrows that move the player", () => {
  const arrows = (id) =>
    new StickKeys(findGame(id).controls).hints(DEFAULT_SETTINGS.keys, "latch").map(hintLabel)[0];
  assert.deepEqual(["bounce", "coins"].map(arrows), ["←→", "←↑↓→"]);
});
