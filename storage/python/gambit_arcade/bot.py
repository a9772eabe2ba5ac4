"""Turns a plain function into an `exec:` bot.

The `arcade` command embeds this file as text to run `.py` bots, and the Python package ships it as
`gambit_arcade.bot`. So it imports only the standard library, and runs on the oldest Python that a
student is likely to have.
"""

from __future__ import annotations

import ast
import importlib.util
import json
import marshal
import operator
import os
import random
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, SupportsIndex, TypeVar

Observation = TypeVar("Observation")
Reset = Callable[[int, "dict[str, object]"], object]

TICKS_PER_MEMORY_CHECK = 16
MAX_MIB = int(os.environ.get("ARCADE_MEMORY_MIB", 0))
OPTION_NAMES = {"features": "features", "frame_skip": "frameSkip", "frameSkip": "frameSkip"}


class Connection:
    """Takes standard input and output for the protocol, so that no library can print into it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.messages = open(os.dup(0), "rb")
        self.answers = os.dup(1)
        self.shown: set[str] = set()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout.flush()
        sys.stdout = sys.stderr

    def send(self, value: object) -> None:
        os.write(self.answers, json.dumps(value).encode() + b"\n")

    def locate(self, places: list[tuple[str, int | None]]) -> str:
        """The innermost of these files and lines that is the bot's own."""
        for file, line in reversed(places):
            path = Path(file).absolute()
            if self.folder in path.parents and "site-packages" not in path.parts and path.is_file():
                return f" at {path.relative_to(self.folder)}, line {line}"
        return ""

    def describe(self, error: BaseException) -> str:
        """One line for the arcade. The whole traceback is printed the first time."""
        frames = [f for f in traceback.extract_tb(error.__traceback__) if is_user_file(f.filename)]
        places = [(frame.filename, frame.lineno) for frame in frames]
        text = str(error)
        if isinstance(error, SyntaxError):
            text = error.msg
            places.append((error.filename or "", error.lineno))
        line = type(error).__name__ + (text and f": {text[:300]}") + self.locate(places)
        if frames and line not in self.shown and len(self.shown) < 3:
            self.shown.add(line)
            print("Traceback:\n", *traceback.format_list(frames[-10:]), sep="", end="")
        return line

    def report_stuck(self, _signal: int, frame: FrameType | None) -> None:
        """Names the enclosing `while` if there is one, not the line that the signal interrupted."""
        places = [(entry.filename, entry.lineno) for entry in traceback.extract_stack(frame)]
        loops = [loop for at in places if self.locate([at]) for loop in loops_around(*at)]
        place = self.locate(loops or places)
        self.send({"stuck": place and f": it is slow, or in an endless loop{place}"})
        os._exit(1)

    def play(
        self, act: Callable[[Any], object], reset: Reset | None, options: dict[str, Any]
    ) -> None:
        field = "features" if options.get("features") else "observation"
        hello = "{}"
        failure = None
        for count, line in enumerate(self.messages):
            # To its own runner the arcade sends a step as a length, and then as `marshal` bytes.
            is_json = line.startswith(b"{")
            message = json.loads(line) if is_json else marshal.loads(self.messages.read(int(line)))
            try:
                if message["type"] == "step":
                    answer = failure or encode_action(act(message[field]), act, self)
                    os.write(self.answers, answer)
                elif message["type"] == "reset":
                    failure = None
                    seed_libraries(message["seed"])
                    if reset:
                        reset(message["seed"], json.loads(hello))
                elif message["type"] == "hello":
                    hello = line.decode()
                    self.send(options)
            except (Exception, SystemExit) as error:
                failure = encode_failure(f"it raised {self.describe(error)}")
                # A reset gets no answer, so its failure waits for the step.
                if message["type"] != "reset":
                    os.write(self.answers, failure)
            if count % TICKS_PER_MEMORY_CHECK == 0:
                check_memory()


def is_user_file(file: str) -> bool:
    return not file.startswith("<") and file != globals().get("__file__")


def read_source(path: Path) -> bytes | str:
    """Python reads any encoding by itself, but for the UTF-16 that PowerShell writes."""
    source = path.read_bytes()
    return source.decode("utf-16") if source[:2] in (b"\xff\xfe", b"\xfe\xff") else source


def loops_around(file: str, line: int | None) -> list[tuple[str, int | None]]:
    nodes = ast.walk(ast.parse(read_source(Path(file))))
    loops = (node for node in nodes if isinstance(node, ast.While))
    return [(file, n.lineno) for n in loops if n.lineno <= (line or 0) <= (n.end_lineno or 0)]


def encode_failure(text: str) -> bytes:
    return json.dumps({"error": text}).encode() + b"\n"


def encode_action(action: object, act: object, connection: Connection) -> bytes:
    if isinstance(action, (str, float, dict)):
        return json.dumps(action).encode() + b"\n"
    try:
        # A NumPy integer is an index, though not one that JSON knows.
        return b"%d\n" % operator.index(action)  # type: ignore[arg-type]
    except TypeError:
        code = getattr(act, "__code__", None)
        place = connection.locate([(code.co_filename, code.co_firstlineno)] if code else [])
        advice = "every path through it must return an action's name or index"
        return encode_failure(f"act{place} returned {action!r:.60}; {advice}")


def seed_libraries(seed: int) -> None:
    """Seeds them so that a bot that uses one plays the same game on the same seed."""
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def check_memory() -> None:
    if sys.platform != "win32" and MAX_MIB:
        import resource

        unit = 1 if sys.platform == "darwin" else 1024
        if resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit > MAX_MIB << 20:
            sys.exit(f"MemoryError: it used more than {MAX_MIB} MiB")


def run_bot(
    act: Callable[[Observation], SupportsIndex | str],
    reset: Reset | None = None,
    *,
    features: bool | str = False,
    frame_skip: int = 1,
) -> None:
    """Answers the arcade until it has finished.

    `act` gets the observation as a dict, or with `features` a list of numbers, and returns an
    action's index or name. `reset` gets the bot's seed and the hello before each episode.
    Whatever they print goes to standard error, so it cannot be taken for an answer.
    """
    connection = Connection(Path(sys.argv[0]).absolute().parent)
    connection.play(act, reset, {"features": features, "frameSkip": frame_skip})


def load(path: Path) -> ModuleType:
    """Imports a file as a script would run, but for its `if __name__ == "__main__"`."""
    sys.argv[:] = [str(path)]
    sys.path.insert(0, str(path.parent))
    if "gambit_arcade" not in sys.modules and not importlib.util.find_spec("gambit_arcade"):
        sys.modules["gambit_arcade"] = sys.modules[__name__]
    name = path.stem if path.stem.isidentifier() and path.stem not in sys.modules else "__bot__"
    module = ModuleType(name)
    module.__file__ = str(path)
    # A pickle that the file made when it was run by itself looks for its classes in `__main__`.
    sys.modules[name] = sys.modules["__main__"] = module
    exec(compile(read_source(path), path, "exec", dont_inherit=True), vars(module))
    return module


def read_options(options: object) -> dict[str, Any]:
    """A bot may have `options` of its own, such as a list of moves."""
    if not isinstance(options, dict):
        return {}
    if not any(isinstance(options.get(name), (int, str)) for name in OPTION_NAMES):
        return {}
    return {OPTION_NAMES.get(name, str(name)): value for name, value in options.items()}


def run_file(file: str) -> None:
    """Plays the `act` that a file defines."""
    path = Path(file).absolute()
    connection = Connection(path.parent)
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, connection.report_stuck)
    random.seed(0)
    try:
        bot = vars(load(path))
    except (Exception, SystemExit) as error:
        return connection.send({"error": f"it could not be loaded: {connection.describe(error)}"})
    if not callable(bot.get("act")):
        return connection.send({"error": f"{path.name} defines no function act(observation)"})
    reset = bot["reset"] if callable(bot.get("reset")) else None
    connection.play(bot["act"], reset, read_options(bot.get("options")))
