import assert from "node:assert/strict";
import { setUp } from "../../engine/setup.ts";
import { asteroids } from "../../games/asteroids/mod.ts";
import { createEnv } from "../../mod.ts";
import { plain } from "../support/plain.ts";
import { playMatch, screenOf } from "../support/play.ts";
import { distinct, range } from "../support/scene.ts";

const frame = (...lines) => `${lines.join("\n")}\n${"-".repeat(72)}\n`;
const ASK = "Choose your action!\n";
const play = (...lines) => plain(asteroids, lines.join("\n") + "\n");

Deno.test("a shot has a frame for each empty cell and none for the impact", async () => {
  const { out } = await play(1, 2, 1, "FIRE", "fire", "Right", "fire");
  assert.equal(
    out,
    frame("**", "  ", "@ ") + ASK + frame("**", "| ", "@ ") +
      frame(" *", "  ", "@ ") + ASK + frame(" *", "| ", "@ ") + frame("|*", "  ", "@ ") +
      frame(" *", "  ", "@ ") + ASK +
      frame(" *", "  ", " @") + ASK + frame(" *", " |", " @") +
      "YOU WON!\n" + frame("  ", "  ", " @") + "YOUR SCORE: 2\n",
  );
});

Deno.test("on the board x=5, y=10, g=3 the field descends every fifth turn, and hits on the 20th", async () => {
  const { out } = await play(5, 10, 3, ...Array(19).fill(""), "fire", "ignored");
  const [full, blank, ship] = ["**********", "          ", "    @     "];
  const board = (descents) =>
    range(8).map((line) => line >= descents && line < descents + 5 ? full : blank);
  const turns = range(20).map((turn) => frame(...board(Math.floor(turn / 5)), ship) + ASK);
  const last = frame(...board(3).with(7, "**** *****"), ship);
  assert.equal(out, `${turns.join("")}GAME OVER\n${last}YOUR SCORE: 1\n`);
});

Deno.test("the field descends every descentTurns turns, until it hits", () => {
  const env = createEnv("asteroids", { rules: { descentTurns: 2 } });
  const descents = [];
  while (!env.done) {
    env.step(env.actions.indexOf("wait"));
    descents.push(env.observe().descents);
  }
  assert.deepEqual([descents, env.outcome], [[0, 1, 1, 2, 2, 3, 3, 3], "lost"]);
});

Deno.test("a shot on the fifth turn can still save the ship", async () => {
  assert.match((await play(1, 1, 0, "left", "right", "x", "", "fire")).out, /YOU WON!/);
});

Deno.test("no asteroids is a win at once, and exit takes no time", async () => {
  assert.equal((await play(0, 3, 1)).out, `YOU WON!\n${frame("   ", " @ ")}YOUR SCORE: 0\n`);
  const { out, notes } = await play(1, 1, 0, "", "", "", "", "EXIT");
  assert.ok(out.endsWith(`${ASK}${frame("*", "@")}YOUR SCORE: 0\n`));
  assert.deepEqual(notes, []);
  assert.equal(createEnv("asteroids", { rules: { x: 0 } }).outcome, "won");
});

Deno.test("stray blanks around an action and an early end each get a note", async () => {
  const odd = await play("", " 2 ", "\t2", "1", "fire ");
  assert.equal(odd.out, (await play(2, 2, 1, "nonsense", "exit")).out);
  assert.match(odd.notes.join("\n"), /^line 5: "fire " has stray blanks.*\nthe input ended/);
});

Deno.test("a size that is no integer or out of range is named", async () => {
  for (
    const [lines, message] of [
      [["three"], /line 1: x must be an integer from 0 to 300, not "three"/],
      [[1, 0], /line 2: y must be an integer from 1 to 300/],
      [[1, 1, 301], /g must be/],
      [[1.5], /x must be/],
      [["0x10"], /x must be/],
      [[1, 1], /ended before g/],
    ]
  ) await assert.rejects(play(...lines), { name: "InputError", message });
});

Deno.test("the preset varied draws boards from the seed", () => {
  const boards = range(60).map((seed) =>
    createEnv("asteroids", { preset: "varied", seed }).observe()
  );
  assert.deepEqual(distinct(boards.map(({ x }) => x)), [1, 2, 3, 4, 5]);
  assert.deepEqual(distinct(boards.map(({ y }) => y)), range(8, 1));
  const { x, y, g } = createEnv("asteroids").observe();
  assert.deepEqual([x, y, g], [3, 5, 3]);
});

Deno.test("the expert clears a large board that can be cleared, and the view follows the ship", () => {
  const setup = setUp(asteroids, undefined, { x: 4, y: 40, g: 50 });
  const each = ({ simulation, turn }) =>
    turn === undefined && assert.match(screenOf(simulation), /╱▲╲[^]*column \d+ of 40/);
  assert.equal(playMatch(setup, 0, { each }).outcome, "won");
});
