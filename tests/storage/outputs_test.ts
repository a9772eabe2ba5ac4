import assert from "node:assert/strict";
import { writeOutput } from "../../storage/outputs.ts";
import { ROOT, scratchFolder } from "../support/command.ts";

Deno.test("an output replaces only an empty file or one of its own kind", async () => {
  using folder = scratchFolder();
  const path = `${folder.path}/file`;
  const samples = {
    replay: Deno.readTextFileSync(`${ROOT}tests/fixtures/oregon.json`),
    log: Deno.readTextFileSync(`${ROOT}tests/fixtures/1.0/episodes.jsonl`),
    svg: '<svg xmlns="http://www.w3.org/2000/svg"/>',
    gif: "GIF89a",
    cast: '{"version":2,"width":80,"height":23}',
  };
  const others = { empty: "", rules: '{"lives": 3}', bot: "export const act = () => 0;" };
  for (const kind of Object.keys(samples)) {
    for (const [held, text] of Object.entries({ ...samples, ...others })) {
      Deno.writeTextFileSync(path, text);
      const refusal = await writeOutput(path, kind, "new").catch(({ name }) => name);
      const expected = held === kind || held === "empty"
        ? [undefined, "new"]
        : ["InputError", text];
      assert.deepEqual([refusal, Deno.readTextFileSync(path)], expected, `${kind} over ${held}`);
    }
  }
});
