import assert from "node:assert/strict";
import * as kit from "gambit-arcade/kit";
import { tinyGame } from "../support/tiny_game.ts";

const GRID = { columns: 3, rows: 2 };
const kinds = () => ({
  player: kit.one(kit.Position, kit.Heading),
  walls: kit.many(6, kit.Position, kit.Health),
});

function start({ spawn }) {
  spawn("player", { Position: { x: 1, y: 0 } });
  // The last is off the grid, where its index would be that of a square on it.
  for (const [x, y] of [[0, 0], [2, 1], [3, 0]]) {
    spawn("walls", { Position: { x, y }, Health: { points: x + 1 } });
  }
}

function board() {
  const scene = kit.createScene({}, kinds());
  scene.world.reset(1);
  start(scene);
  return scene;
}

Deno.test("entityAt finds what is on a square, and nothing that has gone", () => {
  const { world, player, walls } = board();
  assert.equal(kit.entityAt(world, { x: 2, y: 1 }, player, walls), walls.entities[1]);
  assert.equal(kit.entityAt(world, { x: 1, y: 0 }, walls), kit.NOBODY);
  world.despawn(player);
  assert.equal(kit.entityAt(world, { x: 0, y: 0 }, player), kit.NOBODY);
});

Deno.test("freeSquare draws each free square and no other, until there is none", () => {
  const { world, player, walls, spawn } = board();
  const draw = () => kit.freeSquare(world, GRID, player, walls);
  const drawn = new Set(Array.from({ length: 60 }, () => kit.squareIndex(GRID, draw())));
  assert.deepEqual([...drawn].sort(), [2, 3, 4]);
  for (let i = 0; i < 3; i++) spawn("walls", { Position: draw() });
  assert.equal(draw(), undefined);
});

Deno.test("turns that come between two steps are taken one a step", () => {
  const scene = board();
  const steps = (asked, isAllowed) => {
    for (const action of asked) kit.queueTurn(scene, scene.player, action);
    return [1, 2, 3].map(() => kit.takeTurn(scene, scene.player, isAllowed));
  };
  assert.deepEqual(steps([3, 3, 0, 1, 1, 4]), [3, 1, 1]);
  assert.deepEqual(steps([1, 1, 4, 1]), [4, 1, 1]);
  assert.deepEqual(steps([2, 3], (turn) => turn !== 2), [3, 3, 3]);
});

Deno.test("see.grid gives a number for each square, row by row", () => {
  const health = kit.see.each("", 4, ({ Health }) => Health.points);
  const observation = {
    player: kit.see.grid("player", "", () => GRID),
    walls: kit.see.grid("walls", "", () => GRID, health),
  };
  const game = tinyGame({ kinds, start, observation });
  const simulation = game.create({});
  simulation.reset(1);
  assert.deepEqual([...simulation.observe().walls], [1, 0, 0, 0, 0, 3]);
  const features = new Float32Array(12);
  game.features({}).write(features, 0, simulation.observe());
  assert.deepEqual([...features], [0, 1, 0, 0, 0, 0, 0.25, 0, 0, 0, 0, 0.75]);
});

Deno.test("squares tile the box at every size, and an effect starts on its square", () => {
  const grids = [GRID, { columns: 12, rows: 9 }, { columns: 39, rows: 19 }];
  for (const grid of grids) {
    for (const canvas of [new kit.Canvas(), new kit.Canvas(160, 46)]) {
      const view = kit.drawGrid(canvas, kit.STILL, grid, 0, []);
      const last = { x: grid.columns - 1, y: grid.rows - 1 };
      const cellsOf = (glyph) => canvas.glyphs.flatMap((seen, cell) => seen === glyph ? cell : []);
      view.drawEffects([{ kind: "pop", ...last, age: 0 }], { pop: [0, 1] });
      const [spark] = cellsOf("+");
      view.put(last, "%%", 0);
      assert.ok(cellsOf("%").includes(spark));
      for (let y = -1; y <= grid.rows; y++) {
        for (let x = -1; x <= grid.columns; x++) view.put({ x, y }, "##", 0);
      }
      const { width, height } = canvas.field;
      assert.equal(cellsOf("#").length, width * height);
      view.put(last, "11", 0);
      assert.equal(cellsOf("1").length, 2);
      assert.equal(cellsOf("#").length, width * height - width * height / kit.squareCount(grid));
      assert.equal(width / grid.columns, 2 * height / grid.rows);
    }
  }
});

Deno.test("a number shows whole in a square that is wide enough, and else not at all", () => {
  const widths = [[13, 6, 6], [14, 6, 4], [13, 7, 4], [19, 9, 4], [20, 9, 2], [12, 12, 2]];
  for (const [columns, rows, width] of widths) {
    const shown = (text) => {
      const canvas = new kit.Canvas();
      kit.drawGrid(canvas, kit.STILL, { columns, rows }, 0, []).put({ x: 1, y: 1 }, text, 0);
      return String(canvas).replace(/[^\w#]/g, "");
    };
    const number = "123456".slice(0, width);
    assert.equal(shown(number), number);
    assert.equal(shown(`${number}7`), "#".repeat(width));
    assert.equal(shown("abcdefg"), "abcdefg".slice(0, width));
  }
});

Deno.test("an effect's word is on dark paper, and its sparks keep off a number's square", () => {
  const square = { x: 1, y: 1 };
  const onSquare = new Set();
  const shown = new Set();
  for (let age = 0; age < 40; age++) {
    const canvas = new kit.Canvas();
    const view = kit.drawGrid(canvas, kit.STILL, { columns: 4, rows: 4 }, 0, []);
    view.put(square, "8", kit.PAPER, kit.palette.YELLOW);
    view.drawEffects([{ kind: "pop", ...square, age }], { pop: [kit.palette.WHITE, 6, "up"] });
    canvas.glyphs.forEach((glyph, cell) =>
      (canvas.papers[cell] === kit.PAPER ? shown : onSquare).add(glyph)
    );
  }
  assert.deepEqual([...onSquare], [" ", "8"]);
  assert.ok([..."up+·"].every((glyph) => shown.has(glyph)));
});
