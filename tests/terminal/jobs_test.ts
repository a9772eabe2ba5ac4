// What a shell can do to a job, through a real pty.
import assert from "node:assert/strict";
import { ROOT } from "../support/command.ts";
import { ARCADE_COMMAND, KEY, scratchHome, terminal, until } from "../support/pty.ts";

const TASK = `${Deno.execPath()} task -q --config ${ROOT}deno.json play`;
/** It tells at once of a job's changes. */
const SHELL = "env -u INIT_CWD PS1='ready> ' bash --norc -ib";

/** Types keys, or signals the job that has the terminal, and waits for new output that matches. */
async function causes(tty, act, pattern) {
  const from = tty.raw.length;
  if (act.startsWith("SIG")) {
    const { stdout } = await new Deno.Command("ps", { args: ["-t", tty.device, "-o", "tpgid="] })
      .output();
    Deno.kill(-parseInt(new TextDecoder().decode(stdout)), act);
  } else await tty.send(act);
  await until(() => pattern.test(tty.raw.slice(from)), () => `${pattern} on:\n${tty.screen}`);
}

for (const [launcher, play] of [["deno task", TASK], ["deno run", `${ARCADE_COMMAND} play`]]) {
  Deno.test(`under ${launcher}, a game can be stopped, sent back, fetched and killed`, async () => {
    using home = scratchHome();
    await using tty = terminal("", home, { shell: SHELL });
    await tty.sees(/ready>/);
    await causes(tty, `${play} bounce &\r`, /Stopped/);
    await tty.send("fg\r");
    await tty.on(/Tip: /, KEY.enter);
    await tty.clockMoves();
    for (const stop of ["\x1a", "SIGTSTP", "SIGSTOP"]) {
      await causes(tty, stop, /Stopped[^]*ready>/);
      await causes(tty, "bg\r", /Stopped/);
      await causes(tty, "fg\r", /Paused/);
    }
    await causes(tty, "SIGTSTP", /\[\?1049l[^]*Stopped[^]*ready>/);
    await causes(tty, "kill %1\r", /Killed|Terminated|Exit/);
    await tty.send("true; exit\r");
    assert.deepEqual(await tty.ending(), { code: 0, restored: true });
    assert.equal(home.files("bounce", "saves").length, 1);
  });
}

Deno.test("under deno task, a plain game can be stopped and fetched too", async () => {
  using home = scratchHome();
  await using tty = terminal("", home, { shell: SHELL });
  await tty.on(/ready>/, `${TASK} oregon --plain\r`);
  await tty.sees(/your name/);
  await causes(tty, "\x1a", /Stopped[^]*ready>/);
  await causes(tty, "fg\r", /--plain/);
  await causes(tty, "Ada\rquit\r", /Ada leaves[^]*ready>/);
});

Deno.test("with no shell to go back to, Ctrl-Z is declined", async () => {
  using home = scratchHome();
  await using tty = terminal("", home, { shell: `${TASK} bounce` });
  await tty.on(/Tip: /, "\x1a");
  await tty.on(/Cannot suspend here/, "q");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
});

Deno.test("under deno task, a run without a screen can be stopped and fetched", async () => {
  using home = scratchHome();
  await using tty = terminal("", home, { shell: SHELL });
  await tty.on(/ready>/, `${TASK.replace(/play$/, "sim")} bounce --episodes 999999 --workers 1\r`);
  await tty.sees(/\d+\/999999/);
  await causes(tty, "\x1a", /Stopped[^]*ready>/);
  await causes(tty, "fg\r", /\d+\/999999/);
  await causes(tty, "\x03", /interrupted after[^]*ready>/);
});
