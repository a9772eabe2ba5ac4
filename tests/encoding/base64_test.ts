import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { fromBase64, toBase64, toBase64Url } from "../../encoding/base64.ts";

Deno.test("base64 agrees with Node's in both forms, with or without the engine's own method", () => {
  for (const length of [0, 1, 2, 3, 700]) {
    const bytes = Uint8Array.from({ length }, (_, i) => 255 - i);
    const [plain, url] = ["base64", "base64url"].map((form) => Buffer.from(bytes).toString(form));
    for (const given of [bytes, Object.assign(bytes.slice(), { toBase64: undefined })]) {
      assert.deepEqual([toBase64(given), toBase64Url(given)], [plain, url]);
    }
    assert.deepEqual([fromBase64(plain), fromBase64(url)], [bytes, bytes]);
  }
  assert.throws(() => fromBase64("no!"), { name: "InputError" });
});
