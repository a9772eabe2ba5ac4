"""The form in which envs and states are pickled, which every later release opens.

It is a dict of plain values and arrays, so the package's own attributes can be renamed freely. A
change to its fields needs a new VERSION, and a step in migrations.py.
"""

from collections.abc import Callable
from typing import Any

from . import __version__
from .engine import ArcadeError

VERSION = 1

Stored = dict[str, Any]


def stamp(**fields: object) -> Stored:
    return {"format": "gambit-arcade-pickle", "version": VERSION, "release": __version__, **fields}


def unstamp(stored: Stored, migrate: Callable[[Stored], Stored]) -> Stored:
    """`migrate` turns the attributes that a release before 2.0 pickled into today's fields."""
    if stored.get("format") != "gambit-arcade-pickle":
        return migrate(stored)
    if stored["version"] > VERSION:
        release = stored["release"]
        raise ArcadeError(f"this pickle is from release {release}; upgrade to open it")
    return stored
