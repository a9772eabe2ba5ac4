import assert from "node:assert/strict";
import * as fc from "fast-check";

const awkward = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(-1, 1e99, 0.5, "__proto__", "constructor", "\x1b[2J"),
);

/** Any text, this JSON with some characters changed, or this JSON with one value changed. */
export function damaged(json) {
  const spliced = fc.tuple(
    fc.nat(json.length),
    fc.nat(8),
    fc.string({ unit: "binary", maxLength: 3 }),
  )
    .map(([at, cut, text]) => json.slice(0, at) + text + json.slice(at + cut));
  const altered = fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), awkward).map(
    ([path, value]) => {
      const root = { whole: JSON.parse(json) };
      let [parent, key] = [root, "whole"];
      for (const step of path) {
        const keys = typeof parent[key] === "object" ? Object.keys(parent[key]) : [];
        if (keys.length > 0) [parent, key] = [parent[key], keys[step % keys.length]];
      }
      parent[key] = value;
      return JSON.stringify(root.whole);
    },
  );
  return fc.oneof(fc.string({ unit: "binary" }), fc.json(), spliced, altered, altered);
}

export function assertOneLine(error) {
  assert.equal(error.name, "InputError", error.stack);
  assert.doesNotMatch(error.message, /\p{Cc}/u);
}

export const givesResultOrOneLine = (parse) => (input) => {
  try {
    parse(input);
  } catch (error) {
    assertOneLine(error);
  }
};
