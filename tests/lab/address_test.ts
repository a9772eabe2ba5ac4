import assert from "node:assert/strict";
import { findGame } from "../../games/list.ts";
import { readAddress } from "../../web/lab/address.ts";

function read(address) {
  const url = new URL(`https://example.org/lab.html${address}`);
  const { game, problems, ...rest } = readAddress(url, findGame, findGame("coins"));
  return { ...game && { game: game.id }, ...rest, ...problems.length && { problems } };
}

Deno.test("an address is read as teachers and chat programs write it", () => {
  for (
    const address of [
      "#game=boss&preset=hard&language=js",
      "#Game=BOSS&amp;Preset=Hard&amp;language=JavaScript).",
      "?fbclid=a-b&utm_source=x#preset=hard&language=javascript&game=boss",
      "?game=boss&preset=hard#language=js?fbclid=1",
    ]
  ) assert.deepEqual(read(address), { game: "boss", preset: "hard", language: "js" }, address);
  assert.deepEqual(read("#lesson=12&language=Python&seed=7."), {
    lesson: 12,
    language: "py",
    seed: 7,
  });
  assert.deepEqual(read(""), {});
});

Deno.test("a wrong part of an address is named, and the rest is followed", () => {
  for (
    const [part, problem] of [
      ["week=3", /unknown part "week"/],
      ["language=rust", /unknown language "rust"/],
      ["language=constructor", /unknown language/],
      ["lesson=13", /no lesson "13"; choose from 1 to 12/],
      ["lesson=1.5", /no lesson/],
      ["seed=x", /seed must be/],
    ]
  ) {
    const { problems, ...rest } = read(`#game=boss&${part}&preset=hard`);
    assert.deepEqual(rest, { game: "boss", preset: "hard" });
    assert.match(problems.join(), problem);
  }
  const { game, problems } = read("#game=boss&preset=herd");
  assert.match(`${game} ${problems}`, /^boss .*did you mean "hard"/);
});
