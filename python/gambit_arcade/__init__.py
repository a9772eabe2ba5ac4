"""Bots and Gymnasium environments for Gambit Arcade."""

import os
from importlib.util import find_spec

from .engine import ArcadeError

# bot.py is kept with the engine, which embeds it. An installed package has a copy, from setup.py.
__path__.append(os.path.abspath(f"{__path__[0]}/../../bots/python/gambit_arcade"))

from .bot import run_bot  # noqa: E402

__version__ = "2.0.0"
__all__ = ["GAMES", "STAGES", "ArcadeError", "register_game", "run_bot"]

GAMES: tuple[str, ...] = (
    "gambit",
    "bounce",
    "tiles",
    "coins",
    "boss",
    "showdown",
    "asteroids",
    "oregon",
)
#: The games of the benchmark.
STAGES: tuple[str, ...] = ("bounce", "tiles", "coins", "boss", "showdown")


def register_game(name: str, path: str | os.PathLike[str]) -> str:
    """Registers the game from outside whose `mod.ts` is at `path`, and returns its id."""
    if name in GAMES:
        raise ArcadeError(f"a built-in game is called {name}; choose another name")
    return _register(f"{name}-v1", os.path.abspath(path))


def _register(name: str, game: str) -> str:
    import gymnasium

    env_id = f"GambitArcade/{name}"
    gymnasium.register(
        env_id,
        entry_point="gambit_arcade.env:ArcadeEnv",
        vector_entry_point="gambit_arcade.vector:ArcadeVectorEnv",
        kwargs={"game": game},
    )
    return env_id


# A bot needs nothing but the standard library.
if find_spec("gymnasium"):
    from .evaluation import combine, evaluate
    from .migrations import keep_old_names

    for _game in GAMES:
        _register(f"{_game}-v1", _game)
    for _game in STAGES:
        _register(f"suite-{_game}-v2", f"suite-{_game}-v2")
    keep_old_names()
    __all__ += ["combine", "evaluate"]
else:

    def __getattr__(name: str) -> object:
        advice = "; it needs Gymnasium installed" if name in ("combine", "evaluate") else ""
        raise AttributeError(f"gambit_arcade has no {name}{advice}")
