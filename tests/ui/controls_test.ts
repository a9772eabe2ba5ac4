// The controls that a game from outside declares.
import assert from "node:assert/strict";
import * as kit from "gambit-arcade/kit";
import { offerSave } from "../../ui/menu/runs_menu.ts";
import { DEFAULT_SETTINGS, padKey, rebind } from "../../ui/settings.ts";
import { memoryPlatform, screens } from "../support/screens.ts";
import { playing, tinyGame } from "../support/tiny_game.ts";

/** Begins a game that notes the name of each action. A real-time one is past its countdown. */
async function begin(changes, options, settings) {
  const played = [];
  const game = tinyGame({
    advance: (_, action) => void played.push(game.actions[action]),
    ...changes,
  });
  const display = playing(game, memoryPlatform(settings), options);
  await display.sees(/Tip: /);
  const briefing = display.screen;
  await display.press("enter");
  if (!game.turns) await display.until(() => played.splice(0).length > 0, "a tick");
  const changesOfAction = () => played.filter((name, i) => name !== (played[i - 1] ?? "none"));
  return Object.assign(display, { played, briefing, changesOfAction });
}

const FOUR_WAYS = { controls: { kind: "stick", stick: kit.FOUR_WAY_STICK } };
const PUZZLE = {
  actions: ["wait", "push", "undo", "retry", "swap", "open", "quiz", "peek"],
  controls: {
    kind: "keys",
    keys: { down: "push", u: "undo", r: "retry", s: "swap", o: "open", q: "quiz", p: "peek" },
  },
};
const LIVE = { ...PUZZLE, controls: { ...PUZZLE.controls, realTime: true } };

Deno.test("every stick encodes each of its own actions, and no other", () => {
  for (let directions = 1; directions <= 9; directions++) {
    const stick = new kit.Stick(directions, true);
    stick.actions.forEach((_, action) => {
      assert.equal(
        stick.encode(stick.dx[action], stick.dy[action], stick.isPressed(action)),
        action,
      );
    });
    assert.ok(!stick.isPressed(stick.encode(1, 1, false)));
  }
});

for (const releases of [false, true]) {
  for (const gap of [0, 2]) {
    Deno.test(`four ways: taps ${gap} ticks apart come in order (releases: ${releases})`, async () => {
      const display = await begin(FOUR_WAYS, { releases });
      for (const key of ["up", "left", "down"]) {
        display.key(key);
        await display.frames(gap);
      }
      await display.frames(6);
      assert.deepEqual(display.changesOfAction(), ["up", "left", "down"]);
      assert.doesNotMatch(display.briefing, /diagonal|nudge/);
      await display.leave();
    });
  }
}

Deno.test("a real-time game with named keys plays each press once, and else action 0", async () => {
  const display = await begin(LIVE);
  await display.press("down down r q o");
  await display.frames(4);
  assert.equal(display.played.join(" "), "push push retry quiz open wait");
  await display.press("escape");
  await display.sees(/Paused/);
  await display.leave();
});

Deno.test("a burst of up to 60 presses is played in full", async () => {
  const display = await begin(LIVE);
  for (const [presses, played] of [[10, 10], [60, 60], [200, 60]]) {
    await display.press(`u*${presses}`);
    await display.frames(70);
    assert.equal(display.played.splice(0).filter((name) => name === "undo").length, played);
  }
  await display.leave();
});

for (const [phase, most] of [["repeat", 0], ["press", 8]]) {
  Deno.test(`a key that repeats twice a tick stops on its release (as a ${phase})`, async () => {
    const display = await begin(LIVE);
    for (let held = 100; held < 110; held++) {
      for (let tick = 0; tick < held; tick++) {
        for (let i = 0; i < 2; i++) display.key("u", phase, phase === "repeat");
        await display.frames();
      }
      assert.ok(display.played.splice(0).filter((name) => name === "undo").length >= held - 1);
      await display.frames(70);
      assert.ok(display.played.splice(0).filter((name) => name === "undo").length <= most);
    }
    await display.leave();
  });
}

Deno.test("a game's keys outrank the arcade's, and its help names only keys that work", async () => {
  const display = await begin(PUZZLE);
  await display.press("down u r s o q p left z enter");
  await display.frames(10);
  assert.equal(display.played.join(" "), "push undo retry swap open quiz peek");
  await display.press("?");
  assert.match(display.screen, /r +retry[^]*Esc +pause/);
  assert.doesNotMatch(String(display.picture.outline.words), /leave|mute|restart|nudge/);
  await display.press("escape");
  await display.press("escape");
  await display.on(/Paused/, "q");
  await display.ending();
});

Deno.test("an arrow still works if the game has taken the only key bound to it", async () => {
  const display = await begin(PUZZLE, {}, { keys: rebind(DEFAULT_SETTINGS.keys, "down", ["u"]) });
  await display.press("down u");
  assert.deepEqual(display.played, ["push", "undo"]);
  await display.leave();
});

Deno.test("a gamepad plays a game's arrows and action with no key bound to them", async () => {
  const controls = { kind: "keys", keys: { down: "push", action: "open", u: "undo" } };
  const keys = { ...DEFAULT_SETTINGS.keys, down: [], action: [], stop: [] };
  const display = await begin({ ...PUZZLE, controls }, {}, { keys });
  await display.press([padKey("down"), ...display.picture.outline.steers.buttons].join(" "));
  await display.frames(10);
  assert.deepEqual(display.played, ["push", "open", "undo"]);
  await display.leave();
});

Deno.test("a turn-based game shows its banners, and a solved board before the next", async () => {
  const display = await begin({
    ...PUZZLE,
    rules: kit.roundRules(3),
    rounds: ["Warming up", "In earnest"],
    advance({ world, rules, player, Position }) {
      if (++Position.x[player] === 2 && kit.nextRound(world, rules)) Position.x[player] = 0;
    },
    draw: ({ player, Position }, canvas) => canvas.write(0, 5, `${Position.x[player]} of 2`),
  });
  assert.match(display.screen, /Round 1 - Warming up/);
  await display.press("down*3");
  await display.frames(30);
  assert.match(display.screen, /Round 1 complete[^]*2 of 2/);
  await display.press("down");
  await display.sees(/Round 2 - In earnest/);
  await display.until(() => !/Round 2/.test(display.screen), "the banner go");
  assert.match(display.screen, /0 of 2/);
  await display.leave();
});

Deno.test("a turn in which the game is won is played to its end", async () => {
  const display = await begin({
    ...PUZZLE,
    advance({ world, player, Position }) {
      kit.win(world);
      kit.addScore(world, 10);
      return ++Position.x[player] < 3;
    },
  });
  await display.press("down");
  await display.sees(/YOU WIN/);
  assert.match(display.picture.outline.words.join("\n"), /^Score 30$/m);
  await display.leave();
  const [filed] = display.platform.runs.list("tiny", "recent");
  assert.deepEqual([filed.outcome, filed.score], ["won", 30]);
});

Deno.test("a game's save is offered, and goes on from where it was left", async () => {
  const game = tinyGame({ ...PUZZLE, advance: ({ world }) => kit.addScore(world, 7) });
  const platform = memoryPlatform({}, () => game);
  const first = playing(game, platform);
  await first.on(/Tip: /, "enter");
  await first.press("down");
  await first.leave();
  const second = screens((arcade) => offerSave(arcade, game), platform);
  await second.on(/You left a game at 7 points/, "enter");
  await second.on(/Score 00007/, "down");
  await second.sees(/Score 00014/);
  await second.leave();
});
