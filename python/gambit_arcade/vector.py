"""Many games in one server, as a Gymnasium VectorEnv."""

from collections.abc import Mapping

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .env import Features, Info, game_seed, spaces_of
from .server import ArcadeError, Server

Flags = NDArray[np.bool_]


class ArcadeVectorEnv(VectorEnv[Features, NDArray[np.int64], NDArray[np.generic]]):
    """An env that ends is reset in that step, with its last features in `info["final_obs"]`."""

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        preset: str | None = None,
        rules: Mapping[str, object] | None = None,
        frame_skip: int | None = None,
        sticky: float | None = None,
        max_ticks: int | None = None,
    ) -> None:
        self._server = Server(
            game, rules, preset=preset, frame_skip=frame_skip, sticky=sticky, max_ticks=max_ticks
        )
        self.num_envs = num_envs
        self.single_observation_space, self.single_action_space = spaces_of(self._server)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.action_names = self._server.hello["actions"]
        self._width = self._server.hello["featureCount"]
        self._ending = np.dtype([("score", "<i4"), ("won", "<i4"), ("obs", "<f4", self._width)])
        self._started = False

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Features, Info]:
        super().reset(seed=seed)
        first = game_seed(seed, self.np_random)
        reply = self._server.request("vector", count=self.num_envs, seed=first)
        self._started = True
        return np.array(reply["features"], np.float32).reshape(self.num_envs, -1), {}

    def step(self, actions: NDArray[np.int64]) -> tuple[Features, Features, Flags, Flags, Info]:
        count = self.num_envs
        numbers = count * (1 + self._width)
        size = 4 * numbers + 2 * count
        reply = self._server.step_batch(self._encode(actions), size, self._ending.itemsize)
        floats = np.frombuffer(reply, np.float32, numbers)
        flags = np.frombuffer(reply, np.bool_, 2 * count, 4 * numbers)
        terminated, truncated = flags[:count], flags[count:]
        info = self._endings(terminated | truncated, reply[size:]) if len(reply) > size else {}
        return floats[count:].reshape(count, -1), floats[:count], terminated, truncated, info

    def close_extras(self, **_: object) -> None:
        self._server.close()

    def _encode(self, actions: NDArray[np.int64]) -> bytes:
        if not self._started:
            raise ArcadeError("call reset() before step()")
        given = np.asarray(actions)
        if given.shape != (self.num_envs,):
            raise ArcadeError(f"actions must have the shape ({self.num_envs},), not {given.shape}")
        try:
            return bytes(given.tolist())
        except (TypeError, ValueError):
            most = len(self.action_names) - 1
            raise ArcadeError(f"an action is an integer from 0 to {most}") from None

    def _endings(self, ended: Flags, tail: memoryview) -> Info:
        (places,) = ended.nonzero()
        endings = np.frombuffer(tail, self._ending)
        final_obs = np.full(self.num_envs, None, object)
        scores = np.zeros(self.num_envs, np.int64)
        won = np.zeros(self.num_envs, np.bool_)
        scores[places], won[places] = endings["score"], endings["won"]
        for place, features in zip(places, endings["obs"], strict=True):
            final_obs[place] = features
        return {
            "final_obs": final_obs,
            "_final_obs": ended,
            "final_info": {"score": scores, "_score": ended, "won": won, "_won": ended},
            "_final_info": ended,
        }
