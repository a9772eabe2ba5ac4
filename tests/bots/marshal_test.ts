import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { marshal } from "../../bots/marshal.ts";

Deno.test("Python loads from marshal what it would from JSON, with the same types", () => {
  const value = {
    numbers: [0, -0, -1, 2 ** 31 - 1, -(2 ** 31), 0.1, -1e-300],
    nested: { yes: true, no: false, none: null, empty: [], "é♥": "", long: Array(3000).fill(1.5) },
  };
  const script = `import json, marshal, sys
source = sys.stdin.buffer
print(repr(marshal.loads(source.read(int(source.readline())))) == repr(json.loads(sys.argv[1])))`;
  const args = ["-c", script, JSON.stringify(value)];
  assert.equal(String(execFileSync("python3", args, { input: marshal(value) })), "True\n");
});
