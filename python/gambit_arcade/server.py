"""One `arcade serve` process, and the protocol that it speaks."""

import json
import os
import subprocess
import sys
import tempfile
import weakref
from contextlib import suppress
from io import BufferedReader, RawIOBase
from typing import IO, TYPE_CHECKING, Any, cast

from .engine import ArcadeError, find_arcade

if TYPE_CHECKING:
    from numpy.typing import NDArray

PROTOCOL = 1
HEADER_BYTES = 4
PIPE_BYTES = 1024 * 1024
#: With room to inline a game's whole schedule, a step of many envs is a tenth faster or more.
V8_FLAGS = {"DENO_V8_FLAGS": "--max-inlined-bytecode-size-cumulative=4000"}
FORKED = (
    "this env was made before a fork, and its game belongs to the parent process;"
    " make the env in the child, or send it there pickled, as Pool.map and queues do"
)

Reply = dict[str, Any]


def to_json(value: object) -> str:
    """NumPy's numbers and arrays go as plain ones."""

    def plain(value: object) -> object:
        if hasattr(value, "tolist"):
            return value.tolist()
        if hasattr(value, "items"):
            return dict(value.items())
        raise ArcadeError(f"the arcade cannot take {value!r:.40}")

    return json.dumps(value, default=plain)


def start(command: list[str], errors: IO[bytes]) -> "subprocess.Popen[bytes]":
    """In a process group of its own, so that a Ctrl-C which Python survives does not end it."""
    try:
        return subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            env={**V8_FLAGS, **os.environ},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except OSError as error:
        errors.close()
        raise ArcadeError(f"cannot run {command[0]}: {error.strerror}") from None


def stop(process: "subprocess.Popen[bytes]", errors: IO[bytes], owner: int) -> None:
    if os.getpid() != owner:
        return
    # A forked child may hold the pipe open, so the end of input alone may not end the server.
    process.terminate()
    for file in (process.stdin, process.stdout, errors):
        with suppress(OSError):
            if file:
                file.close()
    process.wait()


class Server:
    def __init__(self, arguments: list[str]) -> None:
        command = [*find_arcade(), "serve", *arguments]
        self._errors = tempfile.TemporaryFile()
        process = start(command, self._errors)
        self._requests = cast(RawIOBase, process.stdin)
        self._replies = BufferedReader(cast(RawIOBase, process.stdout), 64 * 1024)
        self._owner = os.getpid()
        self.close = weakref.finalize(self, stop, process, self._errors, self._owner)
        self._unanswered = False

    def read_hello(self) -> Reply:
        hello = self.read_reply()
        if hello.get("protocol") != PROTOCOL:
            raise ArcadeError("this arcade speaks a newer protocol; upgrade the Python package")
        if "release" not in hello:
            raise ArcadeError("this arcade is older than the Python package; upgrade it")
        return hello

    def enlarge_pipe(self) -> None:
        """Lets a long reply through in one piece, where the system allows."""
        if sys.platform == "linux":
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(self._replies, fcntl.F_SETPIPE_SZ, PIPE_BYTES)

    def request(self, op: str, **fields: object) -> Reply:
        self.ask(op, **fields)
        return self.read_reply()

    def ask(self, op: str, **fields: object) -> None:
        """Sends a request without waiting, so that several servers can work at once."""
        given = {name: value for name, value in fields.items() if value is not None}
        self.send(to_json({"op": op, **given}).encode() + b"\n")

    def send(self, request: bytes) -> None:
        if os.getpid() != self._owner:
            raise ArcadeError(FORKED)
        if self._unanswered:
            self._skip_old_replies()
        self._unanswered = True
        self._write(request)

    def read_reply(self, start: bytes = b"") -> Reply:
        line = start + self._replies.readline()
        if not line.endswith(b"\n"):
            raise self._ended()
        self._unanswered = False
        try:
            reply: Reply = json.loads(line)
        except ValueError:
            raise ArcadeError(f"this is no reply of an arcade: {line!r:.60}") from None
        if "error" in reply:
            raise ArcadeError(reply["error"])
        return reply

    def read_batch(self, *parts: "bytearray | NDArray[Any]") -> int:
        """Reads a batch's arrays straight into place. Returns the number of endings that follow."""
        replies = self._replies
        header = replies.read(HEADER_BYTES)
        if header[:1] != b"\0":
            self.read_reply(header)
        for part in parts:
            replies.readinto(part)  # type: ignore[arg-type, unused-ignore]
        return int.from_bytes(header[2:], "little")

    def end_batch(self, *parts: "bytearray | NDArray[Any]") -> None:
        for part in parts:
            self._replies.readinto(part)  # type: ignore[arg-type, unused-ignore]
        # If the server has ended, the reads above came up short, and this one finds nothing.
        if self._replies.read(1) != b"\n":
            raise self._ended()
        self._unanswered = False

    def _write(self, request: bytes) -> None:
        try:
            while request:
                request = request[self._requests.write(request) :]
        except OSError:
            # Windows reports a closed pipe as an invalid argument.
            raise self._ended() from None
        except ValueError:
            raise ArcadeError("the env is closed") from None

    def _skip_old_replies(self) -> None:
        """After a KeyboardInterrupt, any part of a request may be unsent, or of a reply unread."""
        mark = os.urandom(8).hex().encode()
        self._write(b'\n{"op": "echo", "text": "%s"}\n' % mark)
        while mark not in (line := self._replies.readline()):
            if not line:
                raise self._ended()

    def _ended(self) -> ArcadeError:
        self._errors.seek(0)
        last_lines = self._errors.read().decode(errors="replace").strip()[-2000:]
        return ArcadeError(last_lines or "the arcade has ended")
