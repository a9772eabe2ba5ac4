"""Stable-Baselines3's PPO, on the compact features."""

from typing import Any

from learner import Follow

from gambit_arcade.evaluation import Policy
from gambit_arcade.sb3 import make_ppo


class Ppo:
    def __init__(self, env_id: str, seed: int) -> None:
        self._model = make_ppo(env_id, seed)
        self.network, self.envs = self._model.policy, self._model.env

    def learn(self, steps: int, follow: Follow) -> None:
        def after(step: dict[str, Any], _: object) -> bool:
            ended = step["dones"].nonzero()[0]
            follow(self._model.num_timesteps, (step["infos"][i]["progress"] for i in ended))
            return True

        self._model.learn(steps, after)

    def policy(self) -> Policy:
        return lambda observations, _: self._model.predict(observations)[0]
