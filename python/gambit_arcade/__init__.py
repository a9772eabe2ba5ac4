"""Bots and Gymnasium environments for Gambit Arcade."""

import json
from importlib.util import find_spec
from pathlib import Path

from .bot import run_bot
from .server import ArcadeError

__all__ = ["GAMES", "ArcadeError", "run_bot"]

GAMES: tuple[str, ...] = tuple(json.loads(Path(__file__).with_name("games.json").read_bytes()))

# A bot needs nothing but the standard library.
if find_spec("gymnasium"):
    import gymnasium

    for game in GAMES:
        gymnasium.register(
            f"GambitArcade/{game}-v0",
            entry_point="gambit_arcade.env:ArcadeEnv",
            vector_entry_point="gambit_arcade.vector:ArcadeVectorEnv",
            kwargs={"game": game},
        )
