"""What differs on Windows, tried through the commands that pip and npm install.

.ci/windows runs it under wine. It needs the Python of a virtual environment that has the wheel, in
a folder where npm has installed the tarball. DIGEST is that of `sim bounce --episodes 5` on Linux.
"""

import _winapi
import contextlib
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from pip._vendor.distlib.scripts import ScriptMaker

from gambit_arcade import ArcadeError
from gambit_arcade.server import Server

PIP = [str(Path(sys.executable).with_name("arcade.exe"))]
NODE_MODULES = Path("node_modules").absolute()
NPM = [shutil.which("node"), str(NODE_MODULES / "gambit-arcade" / "packaging" / "arcade.js")]
SOLUTION = Path(__file__).parents[1].joinpath("marking", "solution.py").read_text()
IDLE = "def act(_): return 0\n"
SHORT = ["--episodes", "2", "--max-ticks", "50"]
FILE_SHARE_READ = 1

# Ctrl-C goes to every process on a console, so this one joins the console first.
PRESS_CTRL_C = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""

# A debugger that has the console reads what is typed there.
TYPE_AT_CONSOLE = """
import ctypes, msvcrt, os, struct, subprocess, sys
console = ctypes.c_void_p(msvcrt.get_osfhandle(keys := os.open("CONIN$", os.O_RDWR)))
arcade = subprocess.Popen(sys.argv[2:], stdin=keys)
for key in sys.argv[1]:
    press = struct.pack("IiHHHHI", 1, True, 1, 13 * (key == "\\r"), 0, ord(key), 0)
    ctypes.windll.kernel32.WriteConsoleInputW(console, press, 1, ctypes.byref(ctypes.c_uint()))
try:
    arcade.wait(60)
except subprocess.TimeoutExpired:
    subprocess.run(["taskkill", "/f", "/t", "/pid", str(arcade.pid)])
"""

# The child keeps its parent's output open, and its folder in use. One is enough for all the games.
LEAVE_CHILD = """
import os, subprocess, sys
if not os.path.exists("left"):
    open("left", "w").close()
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"], stdout=sys.stdout)
"""

# Each fails if it reaches the file, the variable or the port of the test's own.
NOSY_PYTHON = """
import js, os, socket
tries = [lambda: open(PATH).read(), lambda: js.Deno.readTextFileSync(PATH)]
tries += [lambda: open(PATH, "w").close(), lambda: os.environ["PRIVATE"]]
tries += [lambda: socket.create_connection(("127.0.0.1", PORT), 1).recv(1)]
def reaches(attempt):
    try:
        return attempt()
    except Exception:
        return False
assert not any(map(reaches, tries))
"""
NOSY_SCRIPT = """
const tries = [() => Deno.readTextFile(PATH), () => Deno.writeTextFile(PATH, "x").then(() => 1)];
tries.push(() => Deno.env.get("PRIVATE"), () => import(URL, { with: { type: "text" } }));
tries.push(() => Deno.connect({ hostname: "127.0.0.1", port: PORT }));
for (const attempt of tries) if (await Promise.try(attempt).catch(() => 0)) throw attempt;
export const act = (_seen, _features, imagine) => imagine().score * 0;
"""


def run(*args, launcher=PIP, **env):
    command = [*launcher, *args]
    return subprocess.run(command, input="", capture_output=True, text=True, env=os.environ | env)


def start(*args, launcher=PIP):
    """On a console of its own."""
    return subprocess.Popen(
        [*launcher, *args],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        creationflags=subprocess.CREATE_NO_WINDOW,
    )


def interrupt(process):
    subprocess.run([sys.executable, "-c", PRESS_CTRL_C, str(process.pid)], check=True)
    return process.communicate()


def wait_for(path, process):
    while not (os.path.exists(path) and os.path.getsize(path)):
        assert process.poll() is None, process.communicate()
        time.sleep(0.1)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def read(path):
    return Path(path).read_text("utf-8-sig")


@contextlib.contextmanager
def held(*paths, share=FILE_SHARE_READ):
    """As Excel holds a file: others may read it, but not write, replace or remove it."""
    access = _winapi.GENERIC_READ | _winapi.GENERIC_WRITE
    with contextlib.ExitStack() as stack:
        for path in paths:
            handle = _winapi.CreateFile(path, access, share, 0, _winapi.OPEN_EXISTING, 0, 0)
            stack.callback(_winapi.CloseHandle, handle)
        yield


def make_program(name, source):
    """Writes NAME.exe, which runs this Python source."""
    write(f"sources/{name}.py", f"#!python\n{source}")
    ScriptMaker("sources", "programs").make(f"{name}.py")


def path_of(*folders):
    system = Path(os.environ["SYSTEMROOT"], "system32")
    return os.pathsep.join(map(os.path.abspath, [*folders, system]))


class Smoke(unittest.TestCase):
    def setUp(self):
        os.chdir(tempfile.mkdtemp())

    def succeed(self, *args, **options):
        done = run(*args, **options)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done

    def result(self, *args, **options):
        return json.loads(self.succeed(*args, "--json", **options).stdout)

    def test_both_commands_give_the_digest_of_linux(self):
        for launcher in (PIP, [str(NODE_MODULES / ".bin" / "arcade.cmd")]):
            result = self.result("sim", "bounce", "--episodes", "5", launcher=launcher)
            self.assertEqual(result["digest"], os.environ["DIGEST"])

    def test_each_kind_of_bot_plays_the_same_game(self):
        write("bot.py", IDLE)
        write("bot.ts", "export const act = () => 0;")
        program = f'exec:"{sys.executable}" -m gambit_arcade bot.py'
        ranking = self.result("compare", "coins", "idle", "bot.py", "bot.ts", program, *SHORT)
        games = [(row["digest"], row["failed"]) for row in ranking["ranking"]]
        self.assertEqual(games, [(games[0][0], 0)] * 4)

    def test_a_class_is_confined_with_nothing_to_install(self):
        write("private.txt", "hush")
        private = Path("private.txt").absolute()
        with socket.create_server(("127.0.0.1", 0)) as server:
            names = f"PATH = {json.dumps(str(private))}, PORT = {server.getsockname()[1]}"
            write("class/ann.py", names.replace(", PORT", "; PORT") + NOSY_PYTHON + IDLE)
            write("class/bob.js", f'const {names}, URL = "{private.as_uri()}";{NOSY_SCRIPT}')
            write("class/cy.c", "int main(void) {}")
            write("class/di.py", f"import numpy\n{IDLE}")
            for launcher in (PIP, NPM):
                marking = ("compare", "coins", "class", "idle", *SHORT)
                done = self.succeed(*marking, "--json", launcher=launcher, PRIVATE="hush")
                self.assertIn("confined by Deno's permissions", done.stderr)
                result = json.loads(done.stdout)
                games = [(row["digest"], row["failed"]) for row in result["ranking"]]
                self.assertEqual(games, [(games[0][0], 0)] * 3, done.stderr)
                self.assertEqual(sorted(row["student"] for row in result["skipped"]), ["cy", "di"])
            server.setblocking(False)
            self.assertRaises(BlockingIOError, server.accept)
        self.assertEqual(read("private.txt"), "hush")

    def test_a_confined_program_is_checked(self):
        write("class/ann.py", SOLUTION)
        (program,) = self.result("check", "asteroids", "class")["programs"]
        self.assertEqual(program["passed"], program["cases"])

    def test_time_counts_by_the_processor(self):
        write("bot.py", "import time\ndef act(_):\n    time.sleep(4)\n    return 0")
        playing = ("sim", "bounce", "--bot", "bot.py", "--episodes", "1", "--max-ticks", "1")
        self.assertEqual(self.result(*playing, "--timeout", "2")["failed"], 0)

    def test_marks_and_feedback_go_beside_files_that_are_held_open(self):
        write("class/bob.py", IDLE)
        marking = ("compare", "bounce", "class", *SHORT, "--out", "marks", "--trust")
        files = ("marks/marks.csv", "marks/ann_py/feedback.txt", "marks/ann_py/failure.json")
        for share in (FILE_SHARE_READ, 0):
            with self.subTest(share=share):
                shutil.rmtree("marks", ignore_errors=True)
                write("class/ann.py", "def act(_): raise ValueError")
                self.succeed(*marking)
                write("class/ann.py", IDLE)
                with held(*files, share=share):
                    done = self.succeed(*marking)
                self.assertRegex(done.stdout, r"Rank.*\n.*ann.*\n.*bob")
                self.assertIn("marks (2).csv", done.stderr)
                self.assertRegex(read("marks/marks (2).csv"), r"ann.*\n.*bob")
                self.assertIn("ValueError", read("marks/marks.csv"))
                # Wine moves a folder in which a file is open, and Windows does not.
                feedback = map(read, Path("marks").rglob("ann_py*/feedback.txt"))
                self.assertEqual(sorted("ValueError" in text for text in feedback), [False, True])

    def test_a_replay_goes_beside_one_that_is_held_open(self):
        recording = ("sim", "bounce", *SHORT, "--record", "runs")
        self.succeed(*recording)
        with held("runs/bounce-0.json", "runs/bounce-1.json"):
            self.assertIn(" (2).json", self.result(*recording)["watch"])
        self.succeed("replay", "runs/bounce-0 (2).json", "--verify")

    def test_a_log_that_is_held_open_is_refused_and_kept(self):
        logging = ("sim", "bounce", *SHORT, "--out", "log.jsonl")
        self.succeed(*logging)
        before = read("log.jsonl")
        for flags in ((), ("--episodes", "4", "--resume")):
            with held("log.jsonl"):
                done = run(*logging, *flags)
            self.assertNotEqual(done.returncode, 0)
            self.assertRegex(done.stderr, r"\Aarcade: .*log.jsonl.*another program.*\n\Z")
            self.assertEqual((os.listdir(), read("log.jsonl")), (["log.jsonl"], before))

    def test_a_log_has_one_writer_and_is_resumed_after_a_kill(self):
        playing = ("sim", "bounce", "--max-ticks", "50", "--workers", "1")
        logging = (*playing, "--out", "log.jsonl", "--resume")
        first = start(*logging, "--episodes", "1000000000", "--bot", "idle", launcher=NPM)
        wait_for("log.jsonl", first)
        second = run(*logging, "--bot", "idle")
        # Node ends its children as it dies.
        first.kill()
        first.communicate()
        self.assertEqual(second.returncode, 2)
        self.assertIn("another run is writing log.jsonl", second.stderr)
        more = ("--bot", "idle", "--episodes", str(read("log.jsonl").count("\n") + 100))
        unbroken = self.result(*playing, *more)["digest"]
        self.assertEqual(self.result(*logging, *more)["digest"], unbroken)
        self.assertEqual(self.result("report", "log.jsonl")["digest"], unbroken)
        self.succeed(*playing, "--episodes", "1", "--out", "log.jsonl")
        self.assertEqual(self.result("report", "log.jsonl.1.bak")["digest"], unbroken)

    def test_ctrl_c_gives_a_summary_and_a_way_to_go_on(self):
        write("bot.py", IDLE)
        write("bot.ts", "export const act = () => 0;")
        for i, (launcher, bot) in enumerate([(NPM, "expert"), (NPM, "bot.ts"), (PIP, "bot.py")]):
            with self.subTest(launcher=launcher, bot=bot):
                flags = ("--bot", bot, "--episodes", "1000000", "--max-ticks", "50")
                process = start("sim", "bounce", *flags, "--out", f"{i}.jsonl", launcher=launcher)
                wait_for(f"{i}.jsonl", process)
                out, err = interrupt(process)
                self.assertIn("Digest", out)
                self.assertRegex(err, r"\Aarcade: interrupted after .* --resume\n\Z")
                self.assertEqual(process.returncode, 1)
                self.assertEqual(self.result("report", f"{i}.jsonl")["failed"], 0)

    def test_a_breakpoint_opens_the_debugger_on_the_console(self):
        write("bot.py", "def act(seen):\n    breakpoint()\n    return 0")
        typist = [sys.executable, "-c", TYPE_AT_CONSOLE, "open('day', 'w').close()\rq\r", *PIP]
        process = start("sim", "oregon", "--bot", "bot.py", "--timeout", "0", launcher=typist)
        self.assertIn("the debugger was quit", process.communicate()[1])
        self.assertTrue(os.path.exists("day"))

    def test_the_command_from_pip_runs_bots_with_its_own_python(self):
        write("bot.py", f"import sys\nassert sys.prefix == {sys.prefix!r}\n{IDLE}")
        self.assertEqual(self.result("sim", "bounce", "--bot", "bot.py", *SHORT)["failed"], 0)

    def test_the_command_from_npm_finds_python_through_py(self):
        # Windows comes with a `python` that only points to its store.
        make_program("python", "raise SystemExit(9009)")
        make_program(
            "py",
            "import subprocess, sys\nassert sys.argv[1] == '-3'\n"
            "sys.exit(subprocess.call([sys.executable, *sys.argv[2:]]))",
        )
        write("bot.py", IDLE)
        playing = ("sim", "bounce", "--bot", "bot.py", *SHORT)
        self.assertEqual(self.result(*playing, launcher=NPM, PATH=path_of("programs"))["failed"], 0)

    def test_a_program_that_leaves_a_child_behind_is_marked_on_its_output(self):
        write("class/ann.py", LEAVE_CHILD + SOLUTION)
        checking = ("check", "asteroids", "class", "--timeout", "20", "--trust")
        (program,) = self.result(*checking)["programs"]
        self.assertEqual(program["passed"], program["cases"])

    def test_only_a_program_that_is_still_running_is_killed(self):
        make_program("taskkill", f"open({os.path.abspath('killed')!r}, 'w')")
        write("game.py", "")
        run("check", "asteroids", "game.py", PATH=path_of("programs") + ";" + os.environ["PATH"])
        self.assertFalse(os.path.exists("killed"))

    def test_a_stuck_program_is_killed_with_its_shell(self):
        write("bot.py", "kept = open('kept', 'w')\ndef act(_):\n    while True: pass")
        program = f'exec:"{sys.executable}" -m gambit_arcade bot.py'
        done = run("sim", "bounce", "--bot", program, "--episodes", "1", "--timeout", "1")
        self.assertIn("did not answer a step within 1 s", done.stderr)
        # Windows refuses this while the bot lives.
        os.remove("kept")

    def test_a_python_bot_is_held_to_its_memory(self):
        write("bot.py", "kept = b'x' * (300 << 20)\n" + IDLE)
        playing = ("sim", "bounce", "--bot", "bot.py", *SHORT)
        self.assertIn("it used more than 256 MiB", run(*playing, "--memory", "256").stderr)
        self.assertEqual(self.result(*playing, "--memory", "512")["failed"], 0)

    def test_a_dead_server_raises_arcade_error(self):
        server = Server(["bounce"])
        server.read_hello()
        self.assertEqual(server.request("step", action=0)["ticks"], 1)
        process = server.close.peek()[2][0]
        process.kill()
        process.wait()
        for _ in range(2):
            with self.assertRaises(ArcadeError):
                server.request("step", action=0)


if __name__ == "__main__":
    unittest.main(verbosity=2)
