import assert from "node:assert/strict";
import * as kit from "gambit-arcade/kit";
import { closeUp } from "../../web/close_up.ts";

Deno.test("a close-up has all of a narrow board, and cuts off nothing but the hints", () => {
  const canvas = new kit.Canvas();
  assert.equal(closeUp(canvas), undefined);
  kit.drawGrid(canvas, kit.STILL, { columns: 7, rows: 19 }, 0, []);
  const board = String(canvas).replace(/\s/g, "");
  canvas.write(0, 22, "hints");
  assert.equal(String(closeUp(canvas)).replace(/\s/g, ""), board);
  assert.ok(closeUp(canvas).width < canvas.width);
  canvas.write(70, 5, "Next");
  assert.equal(closeUp(canvas), undefined);
});
