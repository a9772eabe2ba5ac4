"""One `arcade serve` process, and the protocol that it speaks."""

import json
import os
import shlex
import shutil
import subprocess
import weakref
from collections.abc import Iterator, Mapping
from contextlib import suppress
from io import BufferedReader
from typing import TypedDict, cast

PROTOCOL = 1
HEADER_BYTES = 4


class ArcadeError(RuntimeError):
    """The arcade could not be started, or refused a request."""


class Reply(TypedDict, total=False):
    protocol: int
    actions: list[str]
    featureCount: int
    features: list[float]
    reward: float
    terminated: bool
    truncated: bool
    outcome: str
    score: int
    text: str
    error: str


def find_arcade() -> list[str]:
    """The command in GAMBIT_ARCADE, or else `arcade` on the PATH."""
    if setting := os.environ.get("GAMBIT_ARCADE"):
        return [setting] if os.path.isfile(setting) else shlex.split(setting)
    if path := shutil.which("arcade"):
        return [path]
    raise ArcadeError("there is no `arcade` on the PATH; install it, or set GAMBIT_ARCADE")


def assignments(rules: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    for name, value in rules.items():
        if isinstance(value, Mapping):
            yield from assignments(value, f"{prefix}{name}.")
        else:
            yield f"--set={prefix}{name}={json.dumps(value)}"


def stop(process: "subprocess.Popen[bytes]") -> None:
    # A forked child may hold the pipe open, so the end of input alone may not end the server.
    process.terminate()
    for pipe in (process.stdin, process.stdout, process.stderr):
        with suppress(OSError):
            if pipe:
                pipe.close()
    process.wait()


class Server:
    def __init__(self, game: str, rules: Mapping[str, object] | None, **flags: object) -> None:
        given = [
            f"--{name.replace('_', '-')}={value}"
            for name, value in flags.items()
            if value is not None
        ]
        command = [*find_arcade(), "serve", game, *given, *assignments(rules or {})]
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        except OSError as error:
            raise ArcadeError(f"cannot run {command[0]}: {error.strerror}") from None
        assert process.stdin and process.stderr
        self._requests = process.stdin
        self._replies = cast(BufferedReader, process.stdout)
        self._errors = process.stderr
        owner = os.getpid()
        self.close = weakref.finalize(self, lambda: stop(process) if os.getpid() == owner else None)
        self.hello = self._read_reply()
        if self.hello["protocol"] != PROTOCOL:
            raise ArcadeError("this arcade speaks a newer protocol; upgrade the Python package")

    def request(self, op: str, **fields: object) -> Reply:
        self._send(json.dumps({"op": op, **fields}).encode() + b"\n")
        return self._read_reply()

    def step_batch(self, actions: bytes, step_bytes: int, ending_bytes: int) -> memoryview:
        """Sends an action for each env, and returns the reply between its header and line feed."""
        self._send(b"\0" + actions)
        reply = memoryview(bytearray(HEADER_BYTES + step_bytes + len(actions) * ending_bytes + 1))
        # One read, straight into place, nearly always brings it all.
        size = self._replies.readinto1(reply)
        if size == 0:
            raise self._ended()
        if reply[0] != 0:
            rest = b"" if reply[size - 1] == ord("\n") else self._replies.readline()
            raise ArcadeError(json.loads(bytes(reply[:size]) + rest)["error"])
        if size < HEADER_BYTES:
            size += self._replies.readinto(reply[size:HEADER_BYTES])
        end = HEADER_BYTES + step_bytes + (reply[2] | reply[3] << 8) * ending_bytes
        if size <= end and size + self._replies.readinto(reply[size : end + 1]) <= end:
            raise self._ended()
        return reply[HEADER_BYTES:end]

    def _send(self, request: bytes) -> None:
        try:
            self._requests.write(request)
            self._requests.flush()
        except BrokenPipeError:
            raise self._ended() from None

    def _read_reply(self) -> Reply:
        line = self._replies.readline()
        if not line:
            raise self._ended()
        reply: Reply = json.loads(line)
        if "error" in reply:
            raise ArcadeError(reply["error"])
        return reply

    def _ended(self) -> ArcadeError:
        return ArcadeError(self._errors.read().decode().strip() or "the arcade has ended")
