"""A game as a Gymnasium Env."""

from collections.abc import Mapping

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from .server import Reply, Server

Features = NDArray[np.float32]
Info = dict[str, object]


def spaces_of(server: Server) -> tuple[Box, "gymnasium.Space[np.int64]"]:
    features = Box(-1, 1, (server.hello["featureCount"],), np.float32)
    return features, Discrete(len(server.hello["actions"]))


def game_seed(seed: int | None, random: np.random.Generator) -> int:
    """A given seed is the game's own, so an episode can be found again with `--seed`."""
    return int(random.integers(2**52)) if seed is None else seed


class ArcadeEnv(gymnasium.Env[Features, np.int64], EzPickle):
    """The observation is the game's features, and the reward is the points scored."""

    metadata = {"render_modes": ["ansi"], "render_fps": 60}

    def __init__(
        self,
        game: str,
        preset: str | None = None,
        rules: Mapping[str, object] | None = None,
        frame_skip: int | None = None,
        sticky: float | None = None,
        max_ticks: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        EzPickle.__init__(self, game, preset, rules, frame_skip, sticky, max_ticks, render_mode)
        self._server = Server(
            game, rules, preset=preset, frame_skip=frame_skip, sticky=sticky, max_ticks=max_ticks
        )
        self.observation_space, self.action_space = spaces_of(self._server)
        self.action_names = self._server.hello["actions"]
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Features, Info]:
        super().reset(seed=seed)
        reply = self._server.request("reset", seed=game_seed(seed, self.np_random), features=True)
        return np.array(reply["features"], np.float32), info_of(reply)

    def step(self, action: np.int64) -> tuple[Features, float, bool, bool, Info]:
        reply = self._server.request("step", action=int(action), features=True)
        features = np.array(reply["features"], np.float32)
        return features, reply["reward"], reply["terminated"], reply["truncated"], info_of(reply)

    def render(self) -> str | None:
        return self._server.request("text")["text"] if self.render_mode else None

    def close(self) -> None:
        self._server.close()


def info_of(reply: Reply) -> Info:
    return {"score": reply["score"], "won": reply["outcome"] == "won"}
