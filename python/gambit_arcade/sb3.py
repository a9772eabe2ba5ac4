"""The native vector env, in the form that Stable-Baselines3 takes."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices

from .engine import ArcadeError
from .env import Info
from .pool import Array


class ArcadeVecEnv(VecEnv):
    """Takes the arguments of `gymnasium.make_vec`. It reports each episode as `Monitor` does."""

    def __init__(self, env_id: str, num_envs: int, **arguments: Any) -> None:  # noqa: ANN401
        envs = gymnasium.make_vec(
            env_id, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **arguments
        )
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self.metadata["render_fps"] = envs.metadata.get("render_fps", 60)
        self._lengths = np.zeros(self.num_envs, np.int64)

    def reset(self) -> Array:
        """The first env's seed and options stand for all, so that two seeds share no game."""
        observations: Array = self.envs.reset(seed=self._seeds[0], options=self._options[0])[0]
        self._reset_seeds()
        self._reset_options()
        self._lengths.fill(0)
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[Info]]:
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        ended = terminated | truncated
        self._lengths += 1
        infos: list[Info] = [{} for _ in range(self.num_envs)]
        for i in np.flatnonzero(ended):
            final = info["final_info"]
            infos[i] = {
                "terminal_observation": info["final_obs"][i],
                "TimeLimit.truncated": bool(truncated[i]),
                "episode": {"r": float(final["score"][i]), "l": int(self._lengths[i])},
                "is_success": bool(final["won"][i]),
            }
            self._lengths[i] = 0
        return observations, rewards, ended, infos

    def close(self) -> None:
        self.envs.close()

    def get_images(self) -> list[Any]:
        return list(self.envs.render() or [None] * self.num_envs)

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: object, indices: VecEnvIndices = None) -> None:
        raise ArcadeError('the envs have no attributes to set; use set_options({"rules": ...})')

    def env_method(self, method_name: str, indices: VecEnvIndices = None) -> list[Any]:
        """For `expert_action`, `observe` and `render`, which answer for every env."""
        answers = getattr(self.envs, method_name)()
        return [answers[i] for i in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]
