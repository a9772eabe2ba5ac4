// A stored state holds a world's bytes, so their layout is part of its format. If this fails, undo
// the change, or raise VERSION in headless/serve/state.ts and migrate the states that users have.
import assert from "node:assert/strict";
import { hashBytes, hashText } from "../../ecs/hash.ts";
import { copyState, playTurn } from "../../engine/game.ts";
import { findGame } from "../../games/list.ts";
import { decodeReplay, unpackActions } from "../../replay/replay.ts";
import { ROOT } from "../support/command.ts";
import { fixturesOf, readJson } from "./pinned.ts";

/** A running hash of a replay's world: at its start, and after each turn or every half second. */
function hashWorlds(json) {
  const replay = decodeReplay(JSON.stringify(json), findGame);
  const { game, rules, seed } = replay;
  const simulation = game.create(rules);
  const hashWorld = () => hashBytes(copyState(simulation, game.snapshotBytes(rules)));
  simulation.reset(seed);
  let hash = hashWorld();
  unpackActions(replay).forEach((action, tick) => {
    playTurn(simulation, action);
    if (game.turns || tick % 30 === 0) hash = hashText(hash + hashWorld());
  });
  return hash;
}

for (const [name, hash] of Object.entries(readJson(`${fixturesOf("1.2")}/layouts.json`))) {
  Deno.test(`the world's bytes throughout ${name} are as stored states have them`, () => {
    const now = hashWorlds(readJson(`${ROOT}tests/fixtures/${name}`));
    assert.equal(now, hash, "the layout has changed, so stored states need a migration");
  });
}
