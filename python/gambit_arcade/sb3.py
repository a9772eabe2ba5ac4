"""The native vector env in the form that Stable-Baselines3 takes, and a PPO that suits it."""

import time
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from stable_baselines3 import PPO
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.utils import LinearSchedule
from stable_baselines3.common.vec_env import VecEnv, VecNormalize
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices

from .engine import ArcadeError
from .env import Info
from .migrations import migrate_sb3
from .pool import Array
from .stored import Stored, stamp, unstamp

METHODS = ("expert_action", "observe", "render")
GAMMA = 0.97
OWN_STATE = ("_lengths", "_returns", "_began", "_actions")


def make_ppo(env_id: str, seed: int = 0, **arguments: Any) -> PPO:  # noqa: ANN401
    """The baseline's PPO, ready to `learn` from features. The arguments are those of the env."""
    return PPO(
        "MlpPolicy",
        # Only rewards are normalised, so the policy plays without the wrapper.
        VecNormalize(ArcadeVecEnv(env_id, 256, **arguments), norm_obs=False, gamma=GAMMA),
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        learning_rate=LinearSchedule(start=4e-3, end=0, end_fraction=1),
        gamma=GAMMA,
        gae_lambda=0.85,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
    )


class ArcadeVecEnv(VecEnv):
    """Takes the arguments of `gymnasium.make_vec`. It reports each episode as `Monitor` does."""

    # Slots are not in `vars(self)`, which is pickled as it is.
    __slots__ = OWN_STATE

    def __init__(self, env_id: str, num_envs: int, **arguments: Any) -> None:  # noqa: ANN401
        envs = gymnasium.make_vec(
            env_id, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **arguments
        )
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self.metadata["render_fps"] = envs.metadata.get("render_fps", 60)
        self._lengths = np.zeros(self.num_envs, np.int64)
        self._returns = np.zeros(self.num_envs)
        self._began = time.time()
        self._actions: Array = np.empty(0)

    def __getstate__(self) -> Stored:
        return stamp(
            lengths=self._lengths,
            returns=self._returns,
            began=self._began,
            actions=self._actions,
            attributes=vars(self),
        )

    def __setstate__(self, stored: Stored) -> None:
        stored = unstamp(stored, migrate_sb3)
        self._lengths, self._returns = stored["lengths"], stored["returns"]
        self._began, self._actions = stored["began"], stored["actions"]
        self.__dict__.update(stored["attributes"])

    def reset(self) -> Array:
        """The first env's seed stands for all, so that two seeds share no game."""
        if len(self._options) != self.num_envs:
            raise ArcadeError(
                f"{self.num_envs} envs need as many options, not {len(self._options)}"
            )
        seed = self._seeds[0]
        groups = [
            options for i, options in enumerate(self._options) if options not in self._options[:i]
        ]
        observations: Array
        if len(groups) == 1:
            observations, info = self.envs.reset(seed=seed, options=groups[0])
            self.reset_infos = self._split(info)
        else:
            # Some envs can be reset only after all have been, once.
            self.envs.reset(seed=seed)
            for options in groups:
                mask = np.array([own == options for own in self._options])
                observations, info = self.envs.reset(
                    seed=seed, options={**(options or {}), "reset_mask": mask}
                )
                infos = self._split(info)
                for i in np.flatnonzero(mask):
                    self.reset_infos[i] = infos[i]
        self._reset_seeds()
        self._reset_options()
        self._lengths.fill(0)
        self._returns.fill(0)
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[Info]]:
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        ended = terminated | truncated
        self._lengths += 1
        self._returns += rewards
        infos = self._split(info)
        for i in np.flatnonzero(ended):
            final = {
                name: values[i].item() for name, values in facts_in(info["final_info"]).items()
            }
            monitored = {
                "r": round(float(self._returns[i]), 6),
                "l": int(self._lengths[i]),
                "t": round(time.time() - self._began, 6),
            }
            self.reset_infos[i] = infos[i]
            infos[i] = final | {
                "terminal_observation": info["final_obs"][i],
                "TimeLimit.truncated": bool(truncated[i]),
                "episode": monitored,
                "is_success": final["won"],
            }
            self._lengths[i] = self._returns[i] = 0
        return observations, rewards, ended, infos

    def close(self) -> None:
        self.envs.close()

    def get_images(self) -> list[Any]:
        return list(self.envs.render() or [None] * self.num_envs)

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        if attr_name in ("observation_space", "action_space"):
            attr_name = f"single_{attr_name}"
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: object, indices: VecEnvIndices = None) -> None:
        raise ArcadeError('the envs have no attributes to set; use set_options({"rules": ...})')

    def env_method(
        self, method_name: str, *args: object, indices: VecEnvIndices = None, **kwargs: object
    ) -> list[Any]:
        """For `expert_action`, `observe` and `render`, which answer for every env."""
        if method_name not in METHODS or args or kwargs:
            raise ArcadeError(
                f"env_method takes one of {', '.join(METHODS)}, with no arguments but `indices=`"
            )
        answers = getattr(self.envs, method_name)()
        return [None if answers is None else answers[i] for i in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        """`evaluate_policy` then reads the episodes' own returns, and not normalised ones."""
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def _split(self, info: Info) -> list[Info]:
        """One dict for each env."""
        infos: list[Info] = [{} for _ in range(self.num_envs)]
        for name, values in facts_in(info).items():
            for own, value in zip(infos, values.tolist(), strict=True):
                own[name] = value
        return infos


def facts_in(info: Info) -> dict[str, Array]:
    return {name: info[name] for name in ("score", "won", "progress") if name in info}
