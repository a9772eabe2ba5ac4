"""Turns a plain function into an `exec:` bot."""

import json
import operator
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import SupportsIndex, TypeVar

Seen = TypeVar("Seen")


def run_bot(
    act: Callable[[Seen], SupportsIndex | str],
    reset: Callable[[int, dict[str, object]], object] | None = None,
    *,
    features: bool = False,
    frame_skip: int = 1,
) -> None:
    """Answers the arcade until it has finished.

    `act` gets the observation as a dict, or with `features` a list of numbers, and returns an
    action's index or name. `reset` gets the bot's seed and the hello before each episode.
    Whatever they print goes to standard error, so it cannot be taken for an answer.
    """
    answers = sys.stdout
    hello: dict[str, object] = {}

    def answer(value: object) -> None:
        print(json.dumps(value), file=answers, flush=True)

    with redirect_stdout(sys.stderr):
        for line in sys.stdin:
            message = json.loads(line)
            if message["type"] == "hello":
                hello = message
                answer({"features": features, "frameSkip": frame_skip})
            elif message["type"] == "reset" and reset:
                reset(message["seed"], hello)
            elif message["type"] == "step":
                action = act(message["features" if features else "observation"])
                # A NumPy integer is an index, though not one that JSON knows.
                answer(operator.index(action) if isinstance(action, SupportsIndex) else action)
