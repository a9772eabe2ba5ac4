import assert from "node:assert/strict";
import { createEnv } from "gambit-arcade";
import { added, flag } from "gambit-arcade/kit";
import { setUp } from "../../engine/setup.ts";
import { bounce } from "../../games/bounce/mod.ts";
import { decodeReplay, encodeReplay } from "../../replay/replay.ts";
import { episodes, playMatch } from "../support/play.ts";

Deno.test("a file that lacks a later rule gets the value that it implies, not today's default", () => {
  const old = encodeReplay(playMatch(setUp(bounce), 1, { ticks: 50 }).toReplay());
  const windy = { ...bounce, ruleBook: { ...bounce.ruleBook, wind: added(flag(true, ""), false) } };
  assert.equal(decodeReplay(old, () => windy).rules.wind, false);
  const fresh = encodeReplay(playMatch(setUp(windy), 1, { ticks: 50 }).toReplay());
  assert.equal(decodeReplay(fresh, () => windy).rules.wind, true);
});

Deno.test("the number of rounds is a rule, and a list's last value stays for later ones", () => {
  const [four] = episodes("bounce", "expert", 1, { rules: { rounds: 4 } });
  assert.deepEqual([four.outcome, four.round], ["won", 4]);
  const [endless] = episodes("tiles", "expert", 1, { rules: { rounds: 0 } });
  assert.ok(endless.outcome === "playing" && endless.round > 20);
  const lives = (rules) => createEnv("bounce", { rules }).observe().lives;
  assert.equal(lives({ rounds: 9, startRound: 9, lives: [5, 4] }), 4);
  assert.equal(lives({ startRound: 3, lives: 7 }), 7);
  assert.throws(() => lives({ startRound: 4 }), /startRound must be an integer from 1 to 3, not 4/);
});

Deno.test("changing the rules that an env shows changes no game", () => {
  const env = createEnv("bounce");
  env.rules.lives[0] = 9;
  env.reset(1);
  assert.deepEqual([env.observe().lives, createEnv("bounce").observe().lives], [3, 3]);
});
