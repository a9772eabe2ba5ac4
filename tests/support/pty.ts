import xterm from "@xterm/headless";
import { existsSync, readdirSync } from "node:fs";
import { shellQuote } from "../../headless/text/commands.ts";
import { ARCADE, scratchFolder } from "./command.ts";

export const KEY = { up: "\x1b[A", down: "\x1b[B", right: "\x1b[C", left: "\x1b[D", enter: "\r" };

/** A key sent again sooner than this is taken to be held. */
const TAP_MS = 130;

/** Only so that a broken test ends. Nothing is asserted about time. */
const GIVE_UP_MS = 30_000;

/** The arcade ends each frame with this. */
const FRAME_END = "\x1b[?2026l";

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function until(done, describe) {
  for (const end = Date.now() + GIVE_UP_MS; !done(); await sleep(10)) {
    if (Date.now() > end) throw new Error(`gave up waiting for ${describe()}`);
  }
}

/** A home for the arcade's data and settings, which several terminals can share. */
export function scratchHome() {
  const folder = scratchFolder();
  const list = (game, name) => `${folder.path}/gambit-arcade/runs/${game}/${name}`;
  const files = (game, name) =>
    (existsSync(list(game, name)) ? readdirSync(list(game, name)) : [])
      .filter((file) => file.endsWith(".json")).map((file) => `${list(game, name)}/${file}`);
  const env = { XDG_DATA_HOME: folder.path, XDG_CONFIG_HOME: folder.path };
  return { ...folder, env, list, files, settings: `${folder.path}/gambit-arcade/settings.json` };
}

export const ARCADE_COMMAND = [Deno.execPath(), ...ARCADE].map(shellQuote).join(" ");

/** Runs `arcade ARGS` on a real pty, made by `script`, and shows it in a terminal emulator. */
export function terminal(
  args,
  home,
  { env = {}, kitty = false, shell, cols = 80, rows = 23, size, answerMs = 0 } = {},
) {
  const id = `${home.path}/${crypto.randomUUID()}`;
  const program = shell ??
    `sh -c ${shellQuote(`echo $$ > ${id}.pid; exec ${ARCADE_COMMAND} ${args}`)}`;
  const script =
    `stty ${
      size ?? `cols ${cols} rows ${rows}`
    }; tty > ${id}.tty; stty -g > ${id}.before; ${program}; ` +
    `code=$?; stty -g > ${id}.after; echo "exit $code"; read rest`;
  const mac = Deno.build.os === "darwin";
  const child = new Deno.Command("script", {
    args: mac ? ["-q", "/dev/null", "sh", "-c", script] : ["-qfc", script, "/dev/null"],
    cwd: home.path,
    env: {
      ...home.env,
      SHELL: "/bin/sh",
      TERM: "xterm-256color",
      LC_ALL: "C.UTF-8",
      NO_COLOR: "",
      INIT_CWD: "",
      ...env,
    },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const input = child.stdin.getWriter();
  const read = (ending) => Deno.readTextFileSync(`${id}.${ending}`).trim();
  const write = (text) => input.write(new TextEncoder().encode(text)).catch(() => {});
  const answer = (text) => answerMs ? setTimeout(() => write(text), answerMs) : write(text);
  let lastSent = "";
  /** Each screen since the last that a test waited for, so that a busy machine misses none. */
  const screens = [];
  const frames = () => tty.raw.split(FRAME_END).length;
  const clock = () => /Time \d+:\d\d/.exec(tty.screen)?.[0];
  const tty = {
    emulator,
    raw: "",
    /** While this is true nothing is read, as on a stalled link. */
    stalled: false,
    send(text) {
      lastSent = text;
      return write(text);
    },
    get screen() {
      const { active } = emulator.buffer;
      return Array.from(
        { length: emulator.rows },
        (_, y) => active.getLine(active.baseY + y).translateToString(true),
      ).join("\n");
    },
    get device() {
      return read("tty");
    },
    get pid() {
      return Number(read("pid"));
    },
    /** Waits for a screen, which may have passed by now. */
    sees: (pattern) =>
      until(() => {
        while (screens.length > 0) if (pattern.test(screens.shift())) return true;
        return pattern.test(tty.screen);
      }, () => `${pattern} on:\n${tty.screen}`),
    /** Waits until a game's clock moves, from whatever it shows. */
    async clockMoves() {
      let first;
      await until(() => first = clock(), () => `a clock on:\n${tty.screen}`);
      await until(() => (clock() ?? first) !== first, () => `the clock on:\n${tty.screen}`);
    },
    /** Types in a running game, and waits until it has played some ticks with those keys. */
    async steer(keys) {
      await tty.send(keys);
      await sleep(TAP_MS);
      const enough = frames() + 3;
      await until(() => frames() >= enough, () => `more frames after:\n${tty.screen}`);
    },
    /** Waits for a screen, then types on it. */
    async on(pattern, keys) {
      await tty.sees(pattern);
      if (lastSent.endsWith(keys[0])) await sleep(TAP_MS);
      await tty.send(keys);
    },
    async resize(cols, rows) {
      emulator.resize(cols, rows);
      await new Deno.Command("stty", {
        args: [mac ? "-f" : "-F", tty.device, "cols", cols, "rows", rows],
      }).output();
    },
    /** Waits for the end, and tells in what state the shell finds its terminal. */
    async ending() {
      await tty.sees(/exit \d+/);
      const count = (text) => tty.raw.split(text).length - 1;
      const { modes, buffer } = emulator;
      const restored = read("before") === read("after") && buffer.active.type === "normal" &&
        modes.wraparoundMode && !modes.sendFocusMode &&
        count("\x1b[?25l") === count("\x1b[?25h") && count("\x1b[>15u") === count("\x1b[<u");
      return { code: Number(/exit (\d+)/.exec(tty.screen)[1]), restored };
    },
    hangUp: () => child.kill("SIGKILL"),
    async [Symbol.asyncDispose]() {
      tty.stalled = false;
      if (existsSync(`${id}.pid`) && isRunning(tty.pid)) Deno.kill(tty.pid, "SIGKILL");
      if (isRunning(child.pid)) child.kill("SIGKILL");
      await Promise.allSettled([child.status, reading, input.close()]);
      emulator.dispose();
    },
  };
  emulator.onData(answer);
  if (kitty) {
    emulator.parser.registerCsiHandler({ prefix: "?", final: "u" }, () => !!answer("\x1b[?0u"));
  }
  const reading = (async () => {
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      tty.raw += text;
      for (const frame of text.replaceAll(FRAME_END, "$&\0").split("\0")) {
        emulator.write(frame, () => screens.push(tty.screen));
      }
      await new Promise((resolve) => emulator.write("", resolve));
      while (tty.stalled) await sleep(10);
    }
  })();
  return tty;
}

export function isRunning(pid) {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", pid] }).outputSync();
  return /^\s*[^Z\s]/.test(new TextDecoder().decode(stdout));
}
