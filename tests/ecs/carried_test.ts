import assert from "node:assert/strict";
import { ROOT, scratchFolder } from "../support/command.ts";

const FREEZABLE = `
  import * as real from "npm:bitecs@0.4.0";
  export * from "npm:bitecs@0.4.0";
  const unlessFrozen = (change) => (...values) => globalThis.frozen || change(...values);
  export const addComponent = unlessFrozen(real.addComponent);
  export const removeComponent = unlessFrozen(real.removeComponent);`;

const PLAY = `
  import { createEnv } from "gambit-arcade";
  function play(id, freeze) {
    globalThis.frozen = false;
    const env = createEnv(id, { seed: 1, maxTicks: 2000 });
    globalThis.frozen = freeze;
    try {
      while (!env.done) env.step((env.actions.length - 1) * (env.ticks % 3 === 0));
    } catch {
      return "it broke";
    }
    return JSON.stringify(env.observe());
  }
  console.log(Deno.args.filter((id) => play(id, true) !== play(id, false)).join(" "));`;

Deno.test("bitECS carries the games: each goes differently if it stops adding and removing", async () => {
  using folder = scratchFolder();
  const ids = ["bounce", "tiles", "coins", "boss", "showdown", "asteroids"];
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
  const files = { "map.json": JSON.stringify(config), "bitecs.js": FREEZABLE, "play.js": PLAY };
  for (const name in files) Deno.writeTextFileSync(`${folder.path}/${name}`, files[name]);
  const args = ["run", "--quiet", "--no-config", "--import-map=map.json", "play.js", ...ids];
  const { stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: folder.path })
    .output();
  assert.equal(
    new TextDecoder().decode(stdout).trim(),
    ids.join(" "),
    new TextDecoder().decode(stderr),
  );
});
