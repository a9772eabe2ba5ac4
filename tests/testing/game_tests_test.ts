// The inherited tests, on games with one mistake each.
import assert from "node:assert/strict";
import * as kit from "gambit-arcade/kit";
import { tinyGame } from "../support/tiny_game.ts";

/** The message of each inherited test that fails. */
function failures(changes) {
  const messages = [];
  kit.testGame(tinyGame(changes), (_, body) => {
    try {
      body();
    } catch (error) {
      messages.push(error.message);
    }
  });
  return messages;
}

function assertNamed(changes, cause) {
  const messages = failures(changes);
  assert.ok(messages.length > 0, `nothing fails for ${cause}`);
  for (const message of messages) assert.match(message, cause);
}

const moving = (x) => ({
  advance: (scene, action) => void (scene.Position.x[scene.player] = x(scene, action)),
});

Deno.test("a sound game passes, with no expert, and its view may use any maths", () => {
  assert.deepEqual(failures({ draw: (_, canvas) => canvas.write(0, 0, `${Math.sin(1)}`) }), []);
});

Deno.test("every failure names the function that a game must not call, which then works again", () => {
  assertNamed(moving(() => Math.random()), /calls Math\.random, .* world\.random/);
  assertNamed(moving(() => Date.now()), /calls Date\.now/);
  assertNamed(moving(() => performance.now()), /calls performance\.now/);
  assertNamed(moving((_, action) => action === 5 ? Math.hypot(1, 1) : 0), /calls Math\.hypot/);
  assertNamed({ start: (s) => s.spawn("player", { Position: { x: Math.sin(1) } }) }, /Math\.sin/);
  assert.equal(Math.cos(0), 1);
});

Deno.test("every failure names state that is kept outside the components", () => {
  const cause = /keeps state outside its components/;
  let ticks = 0;
  const start = ({ spawn }) => void (ticks = 0, spawn("player"));
  assertNamed({ start, advance: ({ world }) => void (++ticks === 150 && kit.win(world)) }, cause);
  assertNamed({ start, advance: ({ world }) => kit.addScore(world, +(++ticks % 60 === 0)) }, cause);
  assertNamed({ start: ({ spawn }) => spawn("player", { Position: { x: ticks++ } }) }, cause);
  const last = new WeakMap();
  const swap = (scene, action) => [last.get(scene) ?? 0, last.set(scene, action)][0];
  assertNamed(moving(swap), cause);
});

Deno.test("an arena must fit the screen, under every rule", () => {
  const boxed = (arena) => ({
    draw: ({ rules }, canvas, frame) => kit.drawBattleBox(canvas, frame, arena ?? rules, 0, []),
  });
  assert.deepEqual(failures(boxed({ width: 78, height: 19 })), []);
  for (const [width, height] of [[100, 30], [79, 19], [78, 20]]) {
    assertNamed(boxed({ width, height }), new RegExp(`arena of ${width}x${height} does not fit`));
  }
  const bare = (_, canvas) => new kit.Viewport(canvas, 0, 0, { width: 100, height: 10 });
  assertNamed({ draw: bare }, /arena of 100x10 does not fit/);
  const rules = { ...kit.arenaRules(40, 14), width: kit.integer(40, 10, 90, "") };
  assertNamed({ rules, ...boxed() }, /^with --set width=90: an arena of 90x14/);
});

Deno.test("a crash within a rule's range is named with the values that cause it", () => {
  const rules = { rocks: kit.integer(2, 0, 9, ""), wet: kit.flag(false, "") };
  const kinds = () => ({ player: kit.one(kit.Position), rocks: kit.many(4) });
  function start({ rules, spawn }) {
    spawn("player");
    for (let i = 0; i < rules.rocks; i++) spawn("rocks");
  }
  assertNamed({ rules, kinds, start }, /^with --set rocks=9: there is no room for more than 4/);
  assertNamed({ rules, ...moving((s) => 1 / s.rules.rocks) }, /rocks=0: .*x is a finite number/);
  const both = moving(({ rules }) => rules.wet && rules.rocks > 2 ? NaN : 0);
  assertNamed({ rules, ...both }, /^with --set rocks=\d --set wet=true: /);
});

Deno.test("progress and compact features that are no numbers are named", () => {
  assertNamed({ progress: ({ world }) => world.score / world.score }, /progress .* it is NaN/);
  const rules = { quota: kit.integer(5, 0, 9, "") };
  assertNamed({ rules, progress: (s) => 1 / s.rules.quota }, /quota=0: .* it is Infinity/);
  const compactFeatures = { odd: kit.see.number("", 1, () => NaN) };
  assertNamed({ compactFeatures }, /compact feature 0 is from -1 to 1/);
});

Deno.test("a stick must have the button that the controls name", () => {
  const controls = { kind: "stick", stick: kit.FOUR_WAY_STICK, button: "dig" };
  assertNamed({ controls }, /no action key to dig with/);
});

Deno.test("a countdown whose call is forgotten is named", () => {
  const game = (...calls) => ({
    kinds: () => ({ player: kit.one(kit.Timer, kit.maybe(kit.Invincible)) }),
    start: (s) => s.spawn("player", { Timer: { ticksLeft: 30 }, Invincible: { ticksLeft: 30 } }),
    advance: ({ world }) => calls.forEach((call) => call(world)),
  });
  assertNamed(game(kit.fadeInvincibility), /^Timer.* call countDown\(world\)/);
  assertNamed(game(kit.countDown), /^Invincible.* call fadeInvincibility\(world\)/);
  assert.deepEqual(failures(game(kit.countDown, kit.fadeInvincibility)), []);
});

Deno.test("a tally in a game that waits for keys is named", () => {
  const controls = { kind: "keys", keys: { x: "go" } };
  const game = { tallied: true, actions: ["none", "go"], controls };
  assertNamed(game, /add realTime: true/);
  assert.deepEqual(failures({ ...game, controls: { ...controls, realTime: true } }), []);
});

Deno.test("a full kind, a missing player and a stray glyph are named with their cures", () => {
  const start = ({ spawn }) => void [spawn("player"), spawn("player")];
  assertNamed({ start }, /many\(\.\.\.\), or ask world\.hasRoom\("player"\)/);
  assertNamed({ start() {}, ...moving(() => 1) }, /call spawn\("player"\) first/);
  assertNamed(
    { draw: (_, canvas) => canvas.write(0, 0, "💎") },
    /💎 .*"Drawing" in docs\/adding-a-game\.md/,
  );
});
