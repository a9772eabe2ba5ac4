"""Turns a plain function into an `exec:` bot.

The `arcade` command and the browser's lab embed this file as text to run `.py` bots, and the Python
package ships it as `gambit_arcade.bot`. So it imports only the standard library, and runs on the
oldest Python that a student is likely to have.
"""

from __future__ import annotations

import ast
import builtins
import importlib.util
import json
import marshal
import operator
import os
import random
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, SupportsIndex, TypeVar

Observation = TypeVar("Observation")
Reset = Callable[[int, "dict[str, object]"], object]

OPTION_NAMES = {"features": "features", "frame_skip": "frameSkip", "frameSkip": "frameSkip"}
RUNNER_FRAMES = 10
#: Python has loaded these before it runs any script, so no helper can take their place.
STARTUP_MODULES = {"abc", "codecs", "encodings", "io", "os", "site", "stat", "__main__"}


class Project:
    """Lets a bot import its helpers as under plain Python, whatever the runner has imported."""

    def __init__(self) -> None:
        self.folders: list[str] = []
        self.helpers: set[str] = set()
        self.standard_path = list(sys.path)
        self.standard_modules: dict[str, ModuleType] = {}

    def open(self, main: Path) -> None:
        self.folders = [str(main.parent), *sys.argv[2:]]
        beside = [*main.parent.glob("*.py"), *(p.parent for p in main.parent.glob("*/__init__.py"))]
        taken = {main.stem, *STARTUP_MODULES, *sys.builtin_module_names}
        self.helpers = {path.stem for path in beside} - taken
        self.standard_modules = self.unload_helpers()
        sys.path.insert(0, str(main.parent))
        sys.meta_path.append(self)

    def unload_helpers(self) -> dict[str, ModuleType]:
        """Takes out, and returns, the modules that are named like a helper."""
        names = [name for name in sys.modules if name.partition(".")[0] in self.helpers]
        return {name: sys.modules.pop(name) for name in names}

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """For the runner's own work, in which the standard library may import more of itself."""
        helpers, path = self.unload_helpers(), sys.path
        sys.modules.update(self.standard_modules)
        sys.path = list(self.standard_path)
        try:
            yield
        finally:
            self.standard_modules, sys.path = self.unload_helpers(), path
            sys.modules.update(helpers)

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        """Asked last of all: finds a helper whose name is in another letter case."""
        own = [f for f in path or self.folders if any(f.startswith(top) for top in self.folders)]
        for entry in (entry for folder in own for entry in sorted(Path(folder).iterdir())):
            if entry.stem.lower() != name.rpartition(".")[2].lower():
                continue
            file = entry / "__init__.py" if entry.is_dir() else entry
            if file.suffix.lower() == ".py" and file.is_file():
                loader = SourceFileLoader(name, str(file))
                return importlib.util.spec_from_file_location(name, file, loader=loader)
            if entry.is_dir():
                package = ModuleSpec(name, None, is_package=True)
                package.submodule_search_locations = [str(entry)]
                return package
        return None


PROJECT = Project()


class Adapter:
    """Answers the arcade's messages with a bot's functions, and names the places of its errors."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.shown: set[str] = set()
        self.hello = "{}"
        self.failure: bytes | None = None

    def adopt(
        self, act: Callable[[Any], object], reset: Reset | None, options: dict[str, Any]
    ) -> None:
        self.act, self.reset, self.options = act, reset, options
        self.field = "features" if options.get("features") else "observation"

    def load(self, path: Path) -> bytes | None:
        """Adopts the functions that a file defines. Returns a failure if it cannot."""
        random.seed(0)
        try:
            bot = vars(load(path))
        except (Exception, SystemExit) as error:
            return encode_failure(f"it could not be loaded: {self.describe(error)}")
        if not callable(bot.get("act")):
            return encode_failure(f"{path.name} defines no function act(observation)")
        reset = bot["reset"] if callable(bot.get("reset")) else None
        self.adopt(bot["act"], reset, read_options(bot.get("options")))
        return None

    def answer(self, message: dict[str, Any]) -> bytes:
        """A line of JSON. A reset gets no answer, so its failure waits for the step."""
        try:
            if message["type"] == "step":
                return self.failure or encode_action(self.act(message[self.field]), self)
            if message["type"] == "hello":
                self.hello = json.dumps(message)
                return encode(self.options)
            if message["type"] == "reset":
                self.failure = None
                seed_libraries(message["seed"])
                if self.reset:
                    self.reset(message["seed"], json.loads(self.hello))
            return b""
        except (Exception, SystemExit) as error:
            self.failure = encode_failure(f"it raised {self.describe(error)}")
            return b"" if message["type"] == "reset" else self.failure

    def locate(self, places: list[tuple[str, int | None]]) -> str:
        """The innermost of these files and lines that is the bot's own."""
        for file, line in reversed(places):
            path = Path(file).absolute()
            if self.folder in path.parents and "site-packages" not in path.parts and path.is_file():
                return f" at {path.relative_to(self.folder)}, line {line}"
        return ""

    def place_of_act(self) -> list[tuple[str, int | None]]:
        code = getattr(getattr(self, "act", None), "__code__", None)
        return [(code.co_filename, code.co_firstlineno)] if code else []

    @PROJECT.hidden()
    def describe(self, error: BaseException) -> str:
        """One line for the arcade. The whole traceback is printed the first time."""
        frames = [f for f in traceback.extract_tb(error.__traceback__) if is_user_file(f.filename)]
        places = [(frame.filename, frame.lineno) for frame in frames]
        if not frames and isinstance(error, TypeError) and str(error).startswith("act("):
            places = self.place_of_act()
        text = str(error)
        if isinstance(error, SyntaxError):
            text = error.msg
            places.append((error.filename or "", error.lineno))
        if isinstance(error, EOFError) and frames and "input(" in (frames[-1].line or ""):
            text = "a bot cannot use input(), as nobody is there to type"
        line = type(error).__name__ + (text and f": {text[:300]}") + self.locate(places)
        if frames and line not in self.shown and len(self.shown) < 3:
            self.shown.add(line)
            print("Traceback:\n", *traceback.format_list(frames[-10:]), sep="", end="")
        return line

    @PROJECT.hidden()
    def where_stuck(self, frame: FrameType | None) -> str:
        """Names the enclosing `while` if there is one, not the line that a signal interrupted."""
        places = [(entry.filename, entry.lineno) for entry in traceback.extract_stack(frame)]
        loops = [loop for at in places if self.locate([at]) for loop in loops_around(*at)]
        place = self.locate(loops or places)
        return place and f": it is slow, or in an endless loop{place}"


class Connection:
    """Takes standard input and output for the protocol, so that no library can print into it."""

    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.messages = open(os.dup(0), "rb")
        self.answers = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout.flush()
        sys.stdout = sys.stderr

    def offer_debugger(self, terminal: str | None) -> None:
        """Gives pdb the user's terminal, if the arcade names one."""
        if not terminal:
            sys.breakpointhook = self.pass_breakpoint
            return
        no_control = getattr(os, "O_NOCTTY", 0)
        os.dup2(os.open(terminal, os.O_RDONLY | no_control), 0)
        sys.stdout = open(os.open(terminal, os.O_WRONLY | no_control), "w", buffering=1)
        # With readline, a bot that is stopped at the prompt would leave the terminal without echo.
        sys.modules["readline"] = None  # type: ignore[assignment]

    def pass_breakpoint(self, *_: object, **__: object) -> None:
        print("breakpoint() is passed over. It needs a terminal, and arcade sim", end=" ")
        print("with --timeout 0 --workers 1")
        sys.breakpointhook = lambda *_, **__: None

    def send(self, answer: bytes) -> None:
        os.write(self.answers, answer)

    def report_stuck(self, _signal: int, frame: FrameType | None) -> None:
        self.send(encode({"stuck": self.adapter.where_stuck(frame)}))
        os._exit(1)

    def play(self) -> None:
        for line in self.messages:
            # To its own runner the arcade sends a step as a length, and then as `marshal` bytes.
            is_json = line.startswith(b"{")
            message = json.loads(line) if is_json else marshal.loads(self.messages.read(int(line)))
            self.send(self.adapter.answer(message))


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


def encode(value: object) -> bytes:
    return json.dumps(value).encode() + b"\n"


def encode_failure(text: str) -> bytes:
    return encode({"error": text})


def encode_action(action: object, adapter: Adapter) -> bytes:
    if isinstance(action, (str, float, dict)):
        return encode(action)
    try:
        # A NumPy integer is an index, though not one that JSON knows.
        return b"%d\n" % operator.index(action)  # type: ignore[arg-type]
    except TypeError:
        place = adapter.locate(adapter.place_of_act())
        advice = "every path through it must return an action's name or index"
        return encode_failure(f"act{place} returned {action!r:.60}; {advice}")


def seed_libraries(seed: int) -> None:
    """Seeds them so that a bot that uses one plays the same game on the same seed."""
    random.seed(seed)
    libraries = {name for name in ("numpy", "torch") if name in sys.modules} - PROJECT.helpers
    if "numpy" in libraries:
        sys.modules["numpy"].random.seed(seed)
    if "torch" in libraries:
        sys.modules["torch"].manual_seed(seed)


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
    adapter = Adapter(Path(sys.argv[0]).absolute().parent)
    adapter.adopt(act, reset, {"features": features, "frameSkip": frame_skip})
    Connection(adapter).play()


def load(path: Path, as_main: bool = False) -> ModuleType:
    """Imports a file as a script would run. Only `as_main` runs its `if __name__ == "__main__"`."""
    PROJECT.open(path)
    sys.argv[:] = [str(path)]
    # The runner's frames must not count towards the bot's limit.
    sys.setrecursionlimit(sys.getrecursionlimit() + RUNNER_FRAMES)
    if "gambit_arcade" not in sys.modules and not importlib.util.find_spec("gambit_arcade"):
        sys.modules["gambit_arcade"] = sys.modules[__name__]
    package = open_package(path)
    name = "__main__" if as_main else free_name(path.stem, "__bot__")
    module = ModuleType(name)
    module.__package__ = package
    # A pickle that the file made when it was run by itself looks for its classes in `__main__`.
    sys.modules[name] = sys.modules["__main__"] = module
    run_into(module, path)
    return module


def relative_levels(path: Path) -> int:
    # As a decorator, this would put a frame of its own in the traceback of a syntax error.
    with PROJECT.hidden():
        nodes = ast.walk(compile(read_source(path), path, "exec", ast.PyCF_ONLY_AST))
        return max((node.level for node in nodes if isinstance(node, ast.ImportFrom)), default=0)


def open_package(path: Path) -> str | None:
    """Imports the package around a file that has relative imports, and names the file's own."""
    levels = relative_levels(path)
    if not 0 < levels < len(path.parents):
        return None
    root = path.parents[levels - 1]
    while root != root.parent and (root.parent / "__init__.py").is_file():
        root = root.parent
    name = free_name(root.name, "__bot_package__")
    package = sys.modules[name] = ModuleType(name)
    package.__package__, package.__path__ = name, [str(root)]
    if (root / "__init__.py").is_file():
        run_into(package, root / "__init__.py")
    return ".".join([name, *path.parent.relative_to(root).parts])


def free_name(wanted: str, otherwise: str) -> str:
    return wanted if wanted.isidentifier() and wanted not in sys.modules else otherwise


def run_into(module: ModuleType, path: Path) -> None:
    vars(module).update(__file__=str(path), __builtins__=builtins, __cached__=None)
    exec(compile(read_source(path), path, "exec", dont_inherit=True), vars(module))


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
    connection = Connection(Adapter(path.parent))
    connection.offer_debugger(os.environ.pop("ARCADE_TERMINAL", None))
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, connection.report_stuck)
    failure = connection.adapter.load(path)
    if failure:
        connection.send(failure)
    else:
        connection.play()
