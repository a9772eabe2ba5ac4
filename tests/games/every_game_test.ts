import assert from "node:assert/strict";
import { ALL_GAMES } from "../../games/list.ts";
import { ROOT } from "../support/command.ts";
import { testEveryGame } from "../support/inherited.ts";

testEveryGame("quick");

Deno.test("the list that Python shares names every game that has a folder", () => {
  const folders = [...Deno.readDirSync(`${ROOT}games`)]
    .filter(({ name, isDirectory }) => isDirectory && name !== "common");
  assert.deepEqual(ALL_GAMES.map(({ id }) => id).sort(), folders.map(({ name }) => name).sort());
});
