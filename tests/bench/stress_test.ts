import assert from "node:assert/strict";
import { asPlainLoop, onSharedSystems } from "../../bench/stress/scenes.ts";
import { range } from "../support/scene.ts";

Deno.test("the two stress scenes do the same work", () => {
  const [plain, shared] = [asPlainLoop(500), onSharedSystems(500)].map((tick) =>
    range(200).map(tick)
  );
  assert.deepEqual(shared, plain);
  assert.ok(Math.min(...plain) > 20);
});
