"""Connects a bot's Adapter to the lab's worker, as a Connection does to the `arcade` command."""

import json
import marshal
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, Protocol

from gambit_arcade.bot import Adapter, encode, encode_failure


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


class Stuck(BaseException):
    """It is no Exception, so that a bot's own handler lets it pass."""


class LabBot:
    def __init__(self, name: str) -> None:
        self.path = Path(name).absolute()
        self.adapter = Adapter(self.path.parent)
        signal.signal(signal.SIGINT, self.interrupt)

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        raise Stuck(self.adapter.where_stuck(frame))

    def load(self, code: str) -> str:
        self.path.write_text(code, "utf-8")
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


sys.breakpointhook = pass_breakpoint
