import assert from "node:assert/strict";
import { readReplay } from "../../storage/replay_files.ts";
import { arcade, ROOT } from "../support/command.ts";
import { KEY, scratchHome, terminal } from "../support/pty.ts";

const FILE = `${ROOT}tests/fixtures/presets/coins-hard.json`;

const linking = arcade(["replay", FILE, "--link", "https://example.org/a/#old"]);

Deno.test("replay --link prints a link and nothing else, which goes wherever the file does", async () => {
  using home = scratchHome();
  const { out, err, code } = await linking;
  assert.deepEqual([code, err], [0, ""]);
  assert.match(out, /^https:\/\/example\.org\/a\/#run=[\w.-]+\n$/);
  const { score } = readReplay(FILE).result;
  const verified = await arcade(["replay", `${out.trim()}.`, "--verify"]);
  assert.match(verified.out, new RegExp(`^the link verifies: coins, \\w+, score ${score},`));
  await using tty = terminal(`play coins --ghost '${out.trim()}'`, home);
  await tty.sees(new RegExp(`ghost[^]*${score}`));
});

Deno.test("a terminal copies a link, and prints it on leaving", async () => {
  using home = scratchHome();
  Deno.mkdirSync(`${home.path}/gambit-arcade`);
  Deno.writeTextFileSync(home.settings, '{"site": "https://example.org/"}');
  const link = "https://example.org/#game=tiles&preset=easy&seed=4";
  await using tty = terminal(`play '${link}'`, home);
  await tty.on(/Preset easy[^]*Seed 4/, "l");
  await tty.on(/Copied/, `${KEY.enter}q`);
  await tty.ending();
  assert.ok(tty.raw.includes(`\x1b]52;c;${btoa(link)}\x07`));
  assert.ok(tty.screen.includes(link));
});

Deno.test("a link that cannot be used is refused in one line", async () => {
  const link = (await linking).out.trim();
  const cases = [
    [["replay", link.slice(0, -20), "--verify"], /cut short/],
    [["replay", "https://example.org/run.json"], /names nothing to play/],
    [["replay", "#game=boss", "--verify"], /holds no run/],
    [["replay", FILE, "--link", "example.org"], /starts with http/],
    [["play", "boss", "--ghost", link], /the link is a run of coins/],
    [["play", link, "--seed", "1"], /leave out --seed/],
  ];
  await Promise.all(cases.map(async ([args, cause]) => {
    const { code, out, err } = await arcade(args);
    assert.deepEqual(
      [code, out, cause.test(err), err.trim().includes("\n")],
      [2, "", true, false],
      err,
    );
  }));
});
