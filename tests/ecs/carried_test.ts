import assert from "node:assert/strict";
import { ALL_GAMES } from "../../games/list.ts";
import { ROOT, scratchFolder } from "../support/command.ts";

/** bitECS with only the documented functions that the world uses, and a way to silence it. */
const BITECS = `
  import * as real from "npm:bitecs@0.4.0";
  export {
    addComponent, addComponents, addEntity, createWorld, hasComponent, Not, onAdd, onRemove,
    query, removeComponent,
  } from "npm:bitecs@0.4.0";
  export const observe = (world, hook, callback) =>
    real.observe(world, hook, (id) => void (globalThis.silent || callback(id)));`;

/** Plays each game twice in step, and prints those whose states come apart. A crash fails it. */
const PLAY = `
  import { setUp } from "${ROOT}engine/setup.ts";
  import { copyState } from "${ROOT}engine/game.ts";
  import { ALL_GAMES } from "${ROOT}games/list.ts";
  for (const game of ALL_GAMES) {
    const { rules } = setUp(game);
    const [usual, silenced] = [game.create(rules), game.create(rules)];
    const stateOf = (simulation) => copyState(simulation, game.snapshotBytes(rules)).join();
    const isSame = () => stateOf(usual) === stateOf(silenced);
    globalThis.silent = false;
    usual.reset(1);
    // bitECS falls silent after the reset. In tiles that would overfill the board before anything
    // else changed, so there it is silent from the start.
    globalThis.silent = game.id === "tiles";
    silenced.reset(1);
    for (let tick = 0; tick < 2000 && usual.outcome === "playing" && isSame(); tick++) {
      for (const simulation of [usual, silenced]) {
        globalThis.silent = simulation === silenced;
        simulation.advance(game.actions.length - 1);
      }
    }
    if (!isSame()) console.log(game.id);
  }`;

Deno.test("bitECS carries the games: each goes differently if it stops reporting matches", async () => {
  using folder = scratchFolder();
  const ids = ALL_GAMES.map(({ id }) => id);
  const { imports } = JSON.parse(Deno.readTextFileSync(`${ROOT}deno.json`));
  const own = { "gambit-arcade": `${ROOT}mod.ts`, "gambit-arcade/kit": `${ROOT}kit.ts` };
  const config = {
    imports: {
      ...imports,
      ...own,
      "fastest-levenshtein/": "npm:/fastest-levenshtein@1/",
      bitecs: "./bitecs.js",
    },
  };
  const files = { "map.json": JSON.stringify(config), "bitecs.js": BITECS, "play.js": PLAY };
  for (const name in files) Deno.writeTextFileSync(`${folder.path}/${name}`, files[name]);
  const args = ["run", "--quiet", "--no-config", "--import-map=map.json", "play.js"];
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args,
    cwd: folder.path,
  }).output();
  assert.equal(code, 0, new TextDecoder().decode(stderr));
  assert.deepEqual(new TextDecoder().decode(stdout).trim().split("\n"), ids);
});
