import { Buffer } from "node:buffer";
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seal, unseal } from "../../encoding/checksum.ts";
import { findGame } from "../../games/list.ts";
import { MAX_REQUEST_BYTES } from "../../headless/serve/inbox.ts";
import { serveEnv } from "../../headless/serve/server.ts";
import { createEnv, createVectorEnv } from "../../mod.ts";
import { encodeReplay } from "../../replay/replay.ts";
import { ROOT } from "../support/command.ts";
import { damaged } from "../support/fuzz.ts";
import { range } from "../support/scene.ts";

const line = (request) =>
  Buffer.from(`${typeof request === "string" ? request : JSON.stringify(request)}\n`);

/** The replies after the hello, parsed unless they are binary. */
function serve(requests, size = Infinity, options = {}, game = "oregon") {
  let rest = Buffer.concat(
    requests.map((request) => request instanceof Uint8Array ? request : line(request)),
  );
  const replies = [];
  serveEnv(findGame(game), options, {
    read(buffer) {
      const count = rest.copy(buffer, 0, 0, Math.min(size, rest.length));
      rest = rest.subarray(count);
      return count || null;
    },
    write: (bytes) =>
      replies.push(bytes[0] === 0 ? Buffer.from(bytes) : JSON.parse(Buffer.from(bytes))),
  });
  assert.equal(replies[0].protocol, 1);
  return replies.slice(1);
}

Deno.test("a served env is the library's env, and a snapshot works in another server", () => {
  const env = createEnv("oregon", { seed: 7 });
  const [, step, { snapshot }] = serve([
    { op: "reset", seed: 7 },
    { op: "step", action: "travel" },
    { op: "snapshot" },
  ], 3);
  assert.deepEqual([step.reward, step.observation], [env.step(0).reward, env.observe()]);
  const [, { hash }, { text }, bad] = serve([
    { op: "restore", snapshot },
    { op: "hash" },
    { op: "text" },
    { op: "restore", snapshot: snapshot.replace("AAAA", "AAAB") },
  ]);
  assert.deepEqual([hash, text, bad], [env.hash(), env.text(), {
    error: "the snapshot is damaged",
  }]);
});

Deno.test("a batch gives the vector env's arrays, and the end of each episode", () => {
  const vector = createVectorEnv("oregon", 2, { seed: 5 });
  const [, ...replies] = serve([
    { op: "vector", count: 2, seed: 5 },
    ...range(30).map(() => Uint8Array.of(0, 0, 1)),
  ], 2);
  const bytes = (array) => Buffer.from(array.slice().buffer);
  for (const reply of replies) {
    vector.step([0, 1]);
    const ends = [0, 1].filter((i) => vector.terminated[i])
      .flatMap((
        i,
      ) => [
        Int32Array.of(vector.finalScores[i], vector.won[i]),
        vector.finalObservations.slice(vector.featureCount * i, vector.featureCount * (i + 1)),
      ]);
    const parts = [
      Uint16Array.of(0, ends.length / 2),
      vector.rewards,
      vector.features,
      vector.terminated,
      vector.truncated,
      ...ends,
      Uint8Array.of(10),
    ];
    assert.deepEqual(reply, Buffer.concat(parts.map(bytes)));
  }
  assert.ok(vector.seeds[0] > 5);
});

Deno.test("a bad request gets an error, and the server goes on", () => {
  const requests = [
    "{",
    { op: "stepp" },
    { op: "step" },
    { op: "step", action: 7 },
    "\0",
    "x".repeat(MAX_REQUEST_BYTES + 9),
  ];
  const replies = serve([...requests, { op: "observe" }]);
  [/not valid JSON/, /mean "step"/, /"action"/, /0 to 2/, /"vector"/, /at most/].forEach((
    cause,
    i,
  ) => assert.match(replies[i].error, cause));
  assert.equal(replies[6].ticks, 0);
});

Deno.test("after any request the next one is answered", () => {
  const valid = [{ op: "step", action: 1, features: true }, { op: "vector", count: 2, seed: 1 }, {
    op: "restore",
    snapshot: "a:b",
  }];
  const request = fc.oneof(...valid.map((request) => damaged(JSON.stringify(request))));
  fc.assert(
    fc.property(
      request,
      (text) => assert.match(serve([text, "  ", { op: "hash" }]).at(-1).hash, /^[\da-f]{16}$/),
    ),
    { seed: 10, numRuns: 1000 },
  );
});

Deno.test("an opened env is saved and loaded with its rules, and replayed", () => {
  const open = { op: "open", count: 1, autoreset: "disabled" };
  const rules = { appetite: true };
  const [{ shape }, , stepped, { state }, { text }, wrong] = serve([
    open,
    { op: "restart", seeds: [7], rules },
    Uint8Array.of(0, 0),
    { op: "save", env: 0 },
    { op: "replay", env: 0, actions: btoa("\0") },
    { op: "replay", env: 0, actions: btoa("\x01") },
  ]);
  const env = createEnv("oregon", { seed: 7, rules });
  env.step(0);
  assert.deepEqual([shape, stepped.readInt32LE(4 + 4 + 4 * 26 + 2)], [[26], env.score]);
  assert.deepEqual(JSON.parse(text).result, { outcome: "playing", score: env.score, ticks: 1 });
  assert.match(wrong.error, /do not lead here/);

  const [, bad, , { hash }, look] = serve([
    open,
    { op: "load", env: 0, state: state.replace('"seed":7', '"seed":8') },
    { op: "load", env: 0, state },
    { op: "hash", env: 0 },
    { op: "look" },
  ]);
  assert.deepEqual([bad.error, hash], ["the state is damaged", env.hash()]);
  assert.deepEqual(look.subarray(8), stepped.subarray(8));
});

Deno.test("an env opened without a seed takes the server's", () => {
  const hashOf = (open, options) =>
    serve([{ op: "open", count: 1, ...open }, { op: "hash", env: 0 }], Infinity, options)[1].hash;
  assert.equal(hashOf({}, { seed: 5 }), hashOf({ seed: 5 }));
  assert.notEqual(hashOf({}, { seed: 5 }), hashOf({}));
});

const RECORDING = { op: "open", count: 1, autoreset: "disabled", record: true };
const STATE = Deno.readTextFileSync(`${ROOT}tests/fixtures/states/version_1.txt`);

Deno.test("a state of version 1 goes on as its game did, and gives the whole replay", () => {
  const options = { seed: 7, preset: "frontier", sticky: 0.25, record: true };
  const env = createEnv("oregon", options);
  for (const action of [0, 2, 0, 2, 0, 2, 1]) env.step(action);
  const [, , , { hash }, { text }, , reseeded] = serve(
    [
      RECORDING,
      { op: "load", env: 0, state: STATE },
      Uint8Array.of(0, 1),
      { op: "hash", env: 0 },
      { op: "replay", env: 0 },
      { op: "reseed", env: 0, seed: 1 },
      { op: "replay", env: 0 },
    ],
    Infinity,
    { sticky: 0.25 },
  );
  assert.deepEqual([hash, text], [env.hash(), encodeReplay(env.toReplay())]);
  assert.match(reseeded.error, /reseeded/);
});

Deno.test("a rule that a state lacks has the value that it implies, not the preset's", () => {
  const [open, save] = [{ op: "open", count: 1, observation: "cells" }, { op: "save", env: 0 }];
  const saved = (...requests) =>
    serve([open, ...requests, save], Infinity, {}, "bounce").at(-1).state;
  const rulesOf = (state) => JSON.parse(unseal("", state)).rules;
  assert.ok("serveSeconds" in rulesOf(saved({ op: "restart", seeds: [1], preset: "endless" })));
  const older = seal(unseal("", saved()).replace('"classic"', '"endless"'));
  assert.ok(!("serveSeconds" in rulesOf(older)));
  assert.equal(saved({ op: "load", env: 0, state: older }), older);
});

Deno.test("a state that cannot be opened is refused by its release, and changes nothing", () => {
  const good = JSON.parse(unseal("", STATE));
  const refusals = [
    [{ version: 2 }, /release 2\.0\.0; upgrade/],
    [{ release: "10.0.0" }, /release 10\.0\.0; upgrade/],
    [{ fingerprint: "0" }, /release 2\.0\.0.*oregon has changed/],
    [{ world: `${good.world}AAAA`.replaceAll("=", "A") }, /release 2\.0\.0.*oregon has changed/],
    [{ rules: { oxen: 2 } }, /release 2\.0\.0.*"oxen"/],
  ];
  for (const [change, cause] of refusals) {
    const state = seal(JSON.stringify({ ...good, ...change }));
    const hash = { op: "hash", env: 0 };
    const [, before, { error }, after] = serve([
      RECORDING,
      hash,
      { op: "load", env: 0, state },
      hash,
    ]);
    assert.match(error, cause);
    assert.deepEqual(after, before);
  }
});
