// What the page reads off a game's picture.
import assert from "node:assert/strict";
import * as kit from "gambit-arcade/kit";
import { drawnArea, takeReadings } from "../../web/battle_box.ts";

const { GREY, RED } = kit.palette;

function drawBox(canvas) {
  const frame = { ...kit.STILL, notes: ["Best 120", "3 ahead"] };
  const view = kit.drawBattleBox(canvas, frame, { width: 60, height: 10 }, RED, [
    { label: "Lives", text: "♥♥·", ink: RED },
    { label: "Par", text: "2:00", ink: GREY },
    { label: "Coins", text: "  4/30" },
  ]);
  view.caption("Shield ██░░ ready", RED);
}

Deno.test("the words round a battle box are taken off it, each with its label", () => {
  for (const canvas of [new kit.Canvas(), new kit.Canvas(160, 46)]) {
    drawBox(canvas);
    const read = Object.values(takeReadings(canvas)).map((row) =>
      row.map(({ label, text }) => `${label}|${text}`)
    );
    assert.deepEqual(read, [
      ["Lives|♥♥·", "Par|2:00", "Coins|4/30"],
      ["|Best 120", "|3 ahead"],
      ["|Shield ██░░ ready"],
    ]);
    assert.match(String(canvas), /^\s*╭─+╮[\s│]+╰─+╯\s*$/);
  }
});

Deno.test("the page shows the battle box, and whatever a game draws beside it", () => {
  const canvas = new kit.Canvas();
  assert.equal(drawnArea(canvas), undefined);
  drawBox(canvas);
  takeReadings(canvas);
  assert.deepEqual(drawnArea(canvas), { left: 9, top: 5, width: 62, height: 12 });
  canvas.write(74, 8, "Next");
  assert.deepEqual(drawnArea(canvas), { left: 9, top: 5, width: 69, height: 12 });
});
