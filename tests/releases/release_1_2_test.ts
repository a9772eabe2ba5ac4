import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { findGame } from "../../games/list.ts";
import { readLink } from "../../replay/link.ts";
import { encodeReplay } from "../../replay/replay.ts";
import { findMismatch } from "../../replay/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { decodeSettings } from "../../ui/settings.ts";
import { arcade, scratchFolder } from "../support/command.ts";
import { cutTo, filesIn, fixturesOf, readJson } from "./pinned.ts";

const FOLDER = fixturesOf("1.2");

Deno.test("1.2: every replay verifies, and keeps its credits, prints and ghost", () => {
  const paths = ["replays", "home/gambit-arcade/runs", "marks/compare"]
    .flatMap((part) => filesIn(`${FOLDER}/${part}`).map((name) => `${FOLDER}/${part}/${name}`));
  assert.equal(paths.length, 18);
  for (const path of paths) {
    const [old, replay] = [readJson(path), readReplay(path)];
    assert.equal(findMismatch(replay), undefined, path);
    if (old.ghost) assert.equal(findMismatch(replay.ghost), undefined, path);
    assert.deepEqual(cutTo(old, JSON.parse(encodeReplay(replay))), old, path);
  }
});

Deno.test("1.2: a link opens as the run that it was made from", () => {
  for (const [name, link] of Object.entries(readJson(`${FOLDER}/links.json`))) {
    const { ghost: _, ...old } = readJson(`${FOLDER}/replays/${name}`);
    const { replay } = readLink(`https://arcade.example/${link}`, findGame);
    assert.deepEqual(cutTo(old, JSON.parse(encodeReplay(replay))), old, name);
  }
});

Deno.test("1.2: its settings keep every choice and key", () => {
  const text = Deno.readTextFileSync(`${FOLDER}/home/gambit-arcade/settings.json`);
  const { version: _, ...old } = JSON.parse(text);
  assert.deepEqual(cutTo(old, decodeSettings(text)), old);
});

Deno.test("1.2: a data folder's high scores and daily bests are listed", async () => {
  using home = scratchFolder();
  cpSync(`${FOLDER}/home`, home.path, { recursive: true });
  const env = { XDG_DATA_HOME: home.path, XDG_CONFIG_HOME: home.path };
  const list = async (...flags) =>
    JSON.parse((await arcade(["scores", "--json", ...flags], { env })).out);
  const old = readJson(`${FOLDER}/scores.json`);
  assert.deepEqual(cutTo(old, { scores: await list(), daily: await list("--daily") }), old);
});
