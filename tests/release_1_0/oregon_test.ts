import assert from "node:assert/strict";
import { createEnv } from "../../mod.ts";
import { play, playUntil } from "./situations.ts";

Deno.test("oregon: a rest restores restHealth", () => {
  const env = createEnv("oregon", { rules: { restHealth: 2, restDays: [1, 1] } });
  const isWorn = ({ health, badDaysThisMonth, date }) =>
    health === 3 && badDaysThisMonth === 2 && date < 31;
  playUntil(env, isWorn, () => "hunt");
  assert.equal(play(env, "rest").health, 5);
});

Deno.test("oregon: food that lasts through 31 December ends the journey as late", () => {
  const endings = [305, 306].map((food) => {
    const env = createEnv("oregon", { rules: { food, poundsPerDay: 1, badDaysPerMonth: 0 } });
    const { after } = playUntil(env, () => env.done, () => "rest");
    return [after.food, after.date, after.ending];
  });
  assert.deepEqual(endings, [[0, 31, "starved"], [0, 1, "late"]]);
});
