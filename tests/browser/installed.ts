// Plays on the page that an installed package serves. .ci/tarball runs it in that package's project.
import assert from "node:assert/strict";
import { launch, serve, tabOf } from "./support.ts";

using server = await serve("node_modules/.bin/arcade", ["web", "comets/mod.ts", "--port", "0"]);
await using browser = await launch();
const tab = await tabOf(await browser.newContext(), server.url);
for (const game of ["boss", "comets"]) await tab.play(game);
assert.deepEqual(tab.errors, []);
