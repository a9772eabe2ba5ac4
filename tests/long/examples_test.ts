import assert from "node:assert/strict";
import { arcade, ROOT } from "../support/command.ts";
import { simulate } from "../support/suite.ts";

/** With no permission at all, as the library needs none. */
async function runExample(name) {
  const args = ["run", "--quiet", `examples/${name}.ts`];
  return new TextDecoder().decode(
    (await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output()).stdout,
  );
}

Deno.test("the first bot wins most games of bounce", async () => {
  const { out } = await arcade(
    "sim bounce --bot examples/first_bot.ts --episodes 20 --json".split(" "),
  );
  assert.ok(JSON.parse(out).wins > 10, out);
});

Deno.test("the look-ahead bot beats the boss", async () => {
  const { out } = await arcade(
    "sim boss --bot examples/look_ahead.ts --seed 1 --episodes 1 --json".split(" "),
  );
  assert.equal(JSON.parse(out).wins, 1, out);
});

Deno.test("the short scripts beat random play in every stage, and search beats them in coins", async () => {
  const { stages, usedModel } = await simulate("suite-v2 --bot examples/scripts.ts --episodes 4");
  assert.deepEqual([stages.filter(({ normalised }) => normalised < 0.05), usedModel], [[], false]);
  const search = await simulate("suite-coins-v2 --bot examples/search.ts --episodes 1");
  assert.ok(search.usedModel && search.figure > stages[2].normalised, `${search.figure}`);
});

Deno.test("the learner clears round 1 on most seeds that it has not seen", async () => {
  const [, cleared] = /on (\d+) of 200 unseen/.exec(await runExample("learner"));
  assert.ok(Number(cleared) > 100, cleared);
});
