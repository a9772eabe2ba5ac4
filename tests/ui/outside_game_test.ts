// The screens around a game from outside.
import assert from "node:assert/strict";
import * as kit from "gambit-arcade/kit";
import { offerSave } from "../../ui/menu/runs_menu.ts";
import { memoryPlatform, screens } from "../support/screens.ts";
import { playing, tinyGame } from "../support/tiny_game.ts";

async function begin(changes, options) {
  const display = playing(tinyGame(changes), undefined, options);
  await display.on(/Tip: /, "enter");
  return display;
}

Deno.test("a result counts hits only in a game that has them", async () => {
  const advance = ({ world }) => kit.lose(world, "fell");
  const cases = [
    [{}, /│ +In round 1: fell/],
    [{ kinds: () => ({ player: kit.one(kit.Health) }) }, /No hits taken\. In round 1: fell/],
    [{ hitWords: ["slip", "slips"] }, /No slips\. In round 1: fell/],
    [{ advance: (s) => (kit.takeHit(s.world, s.player, {}), advance(s)) }, /1 hit taken\. In/],
  ];
  for (const [changes, line] of cases) {
    const display = await begin({ advance, ...changes });
    await display.sees(/GAME OVER/);
    assert.match(display.screen, line);
    await display.leave();
  }
});

Deno.test("help takes the place of the pause, which comes back after it", async () => {
  const draw = (_, canvas) => void (canvas.player = { left: 0, top: 0, width: 1, height: 1 });
  const inTurns = { actions: ["go"], controls: { kind: "keys", keys: { x: "go" } } };
  for (const changes of [{}, inTurns]) {
    const display = await begin({ draw, ...changes });
    await display.press("escape");
    await display.on(/Paused/, "?");
    assert.deepEqual(display.screen.match(/[╭╰]/g), ["╭", "╰"]);
    await display.on(/Keys/, "x");
    await display.sees(/Paused/);
    await display.leave();
  }
});

const IN_A_WELL = {
  rules: kit.roundRules(3),
  rounds: ["Wider than the well is"],
  draw: (scene, canvas, frame) =>
    void kit.drawGrid(canvas, frame, { columns: 7, rows: 14 }, 0, [kit.gauge.round(scene)]),
};

Deno.test("the status line keeps a round's number until its tally is over", async () => {
  const advance = ({ world, rules }) => void (world.round === 1 && kit.nextRound(world, rules));
  const display = await begin({ ...IN_A_WELL, tallied: true, advance });
  await display.sees(/Round 1 complete/);
  assert.match(display.screen, /Round 1\/3/);
  await display.sees(/Round 2\/3/);
  await display.leave();
});

Deno.test("a banner that is wider than the box leaves it whole", async () => {
  const display = await begin(IN_A_WELL);
  assert.match(display.screen, /Wider than the well is\n +Round 1\/3\n +╭─{14}╮/);
  await display.leave();
});

Deno.test("a save from before an edit says so, offers a new game, and is kept", async () => {
  const paying = (points) => ({
    rules: { wind: kit.flag(true, "") },
    advance: ({ world }) => kit.addScore(world, points),
  });
  for (const edit of [paying(2), { ...paying(1), rules: {} }]) {
    let game = tinyGame(paying(1));
    const platform = memoryPlatform({}, () => game);
    const first = playing(game, platform);
    await first.on(/Tip: /, "enter");
    await first.sees(/Score 0001/);
    await first.leave();
    game = tinyGame(edit);
    const second = screens((arcade) => offerSave(arcade, game), platform);
    await second.on(/You left a game/, "enter");
    await second.on(/The game has changed[^]*new game/, "enter");
    await second.sees(/Tip: /);
    await second.leave();
    assert.equal(platform.runs.list("tiny", "saves").length, 1);
  }
});

Deno.test("a board moves up from under the result, where there is room", async () => {
  const advance = ({ world }) => kit.win(world);
  const display = await begin({ ...IN_A_WELL, advance }, { columns: 160, rows: 46 });
  await display.sees(/YOU WIN/);
  assert.match(display.screen, /Round 1\/3[^]*╰─{28}╯\n.*YOU WIN/);
  await display.leave();
});
