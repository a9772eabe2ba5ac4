"""Connects a bot's Adapter to the lab's worker, as a Connection does to the `arcade` command."""

import io
import json
import linecache
import marshal
import os
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, Protocol

from gambit_arcade.bot import Adapter, encode, encode_failure


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class Stuck(BaseException):
    """It is no Exception, so that a bot's own handler lets it pass."""


class LabBot:
    def __init__(self, name: str) -> None:
        start_afresh()
        self.path = Path(name).absolute()
        self.adapter = Adapter(self.path.parent)
        signal.signal(signal.SIGINT, self.interrupt)

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        raise Stuck(self.adapter.where_stuck(frame))

    def load(self, code: str) -> str:
        self.path.write_text(code, "utf-8")
        linecache.clearcache()
        return self.guard(lambda: self.adapter.load(self.path))

    def ask(self, message: str | JsBytes) -> str:
        return self.guard(lambda: self.adapter.answer(decode(message)))

    def guard(self, answer: Callable[[], bytes | None]) -> str:
        try:
            return (answer() or b"").decode()
        except Stuck as stuck:
            return encode({"stuck": str(stuck)}).decode()
        except BaseException as error:
            return encode_failure(f"it raised {self.adapter.describe(error)}").decode()


def decode(message: str | JsBytes) -> dict[str, Any]:
    """A step comes as a line with its length and then `marshal` bytes, and all else as JSON."""
    decoded: dict[str, Any] = (
        json.loads(message)
        if isinstance(message, str)
        else marshal.loads(message.to_bytes().partition(b"\n")[2])
    )
    return decoded


def pass_breakpoint(*_: object, **__: object) -> None:
    print("breakpoint() is passed over in the lab. Print instead, and step through the game.")


def start_afresh() -> None:
    """Undoes what the last bot did to this Python, which takes too long to start for each run."""
    for name in sys.modules.keys() - MODULES.keys():
        del sys.modules[name]
    for name, (module, values) in MODULES.items():
        sys.modules[name] = module
        for added in vars(module).keys() - values.keys():
            del vars(module)[added]
        vars(module).update(values)
    sys.path = list(PATH)
    sys.stdin = open(0, closefd=False)
    sys.stdout = sys.stderr = io.TextIOWrapper(open(1, "wb", 0, closefd=False), write_through=True)
    sys.breakpointhook = pass_breakpoint
    os.chdir(tempfile.mkdtemp())


PATH = list(sys.path)
MODULES = {
    name: (module, dict(vars(module)))
    for name, module in sys.modules.items()
    if isinstance(module, ModuleType) and name != "__main__"
}
