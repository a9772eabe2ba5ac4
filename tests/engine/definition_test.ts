import assert from "node:assert/strict";
import * as kit from "gambit-arcade/kit";
import { botsOf, createBot } from "../../bots/built_in.ts";
import { playEpisode } from "../../bots/episode.ts";
import { setUp } from "../../engine/setup.ts";
import { Env } from "../../env/env.ts";
import { gameMenu } from "../../ui/menu/game_menu.ts";
import { screens } from "../support/screens.ts";
import { tinyGame } from "../support/tiny_game.ts";

const lives = kit.integer(3, 1, 9, "Lives");
const keys = (keys) => ({ actions: ["wait", "undo"], controls: { kind: "keys", keys } });
const kinds = (more) => ({ kinds: () => ({ player: kit.one(), ...more }) });

const MISTAKES = [
  [{ id: "Tiny" }, /id must be a short word in lower case, not "Tiny"/],
  [{ title: undefined }, /^title is missing/],
  [{ color: "red" }, /^color must be a colour/],
  [{ tip: undefined }, /^tip is missing: give one sentence/],
  [{ idea: () => 3 }, /^idea must be .*, not 3/],
  [{ rounds: "one" }, /^rounds must be a list/],
  [{ advance: undefined }, /^advance is missing/],
  [{ expert: { act: () => 0 } }, /^expert must be a function that returns/],
  [{ invariants: { "it holds": true } }, /invariant "it holds" must be a function/],
  [{ maxTicks: 0 }, /^maxTicks must be/],
  [{ controls: { kind: "stick" } }, /^controls.stick is missing/],
  [{ controls: { kind: "mouse" } }, /^controls.kind must be "stick", "keys" or "prompt"/],
  [{ controls: { kind: "keys", keys: {} } }, /^actions is missing/],
  [{ actions: ["a"], controls: { kind: "prompt", commands: [] } }, /^controls.interpret is/],
  [keys({ u: "udno" }), /^controls.keys.u: unknown action "udno"; did you mean "undo"/],
  ...["U", "?", "escape", "tab", "f1"].map((key) => [keys({ [key]: "undo" }), /^a key of contr/]),
  [{ rules: { lives: 3 } }, /^rules.lives must be a rule/],
  [{ rules: { a: { b: kit.integer(0, 1, 9, "") } } }, /default of rules.a.b .* from 1 to 9, not 0/],
  [{ rules: { a: kit.integer(5, 9, 1, "") } }, /^rules.a has no range from 9 to 1/],
  [{ rules: { a: kit.perRound(kit.integer, [1, 2.5], 1, 9, "") } }, /default of rules.a/],
  [{ rules: { a: kit.added(lives, 0) } }, /implied value of rules.a/],
  [{ presets: {} }, /^presets is empty/],
  [{ presets: { easy: { rules: {} } } }, /^presets.easy.about is missing/],
  [
    { rules: { lives }, presets: { easy: { about: "", rules: { lives: 10 } } } },
    /easy.rules: lives/,
  ],
  [{ rules: { lives }, previewRules: { live: 1 } }, /^previewRules: unknown rule "live"/],
  [{ menuPreset: "hard" }, /^menuPreset: unknown preset/],
  [{ turns: { asksRules: ["size"] } }, /^turns.asksRules must be/],
  [{ kinds: () => ({ hero: kit.one() }) }, /^the kind player is missing/],
  [{ kinds() {} }, /^the result of kinds is missing/],
  [kinds({ rocks: kit.many(kit.Position) }), /^the capacity of rocks must be a number/],
  [kinds({ rocks: kit.many(3, kit.HEART) }), /^a part of the kind rocks must be a component/],
  [{ queries: { moving: kit.Velocity } }, /^queries.moving must be a list/],
  [{ observation: { x: () => 1 } }, /^observation.x must be a field .*, not a function$/],
];

Deno.test("each part of a definition that cannot work is named, in one line", () => {
  for (const [changes, message] of MISTAKES) {
    assert.throws(() => tinyGame(changes), { message });
    assert.throws(() => tinyGame(changes), { message: /^.+$/ });
  }
});

function play(game, bot) {
  const setup = setUp(game);
  return playEpisode(new Env(game, { maxTicks: 10 }), createBot(bot, setup), 0);
}

Deno.test("a game's own bot must play one of its actions", () => {
  for (const action of [17, 6, -1, 0.5, NaN, undefined, "left"]) {
    const game = tinyGame({ expert: () => ({ act: () => action }) });
    assert.throws(
      () => play(game, "expert"),
      /expert of tiny returned .*from 0 to 5, for none, left/,
    );
  }
  assert.throws(() => play(tinyGame({ casual: () => () => 0 }), "casual"), /must return { act }/);
});

Deno.test("a turn that never ends is an error, and many long turns are not", () => {
  const endless = tinyGame({ ...keys({}), advance: () => true });
  assert.throws(() => play(endless, "idle"), /a turn never ends/);
  const long = tinyGame({ ...keys({}), advance: (s) => ++s.Position.x[s.player] % 200_000 > 0 });
  assert.equal(play(long, "idle").ticks, 10);
});

Deno.test("without an expert, the random bot plays the preview and is the ghost", async () => {
  const game = tinyGame();
  assert.deepEqual(botsOf(game), ["random", "idle"]);
  assert.throws(() => play(game, "expert"), /tiny has no expert/);
  const display = screens((arcade) => gameMenu(arcade, game, "classic"));
  await display.frames(30);
  assert.match(display.screen, /Race ◀ random ▶/);
  await display.leave();
});
