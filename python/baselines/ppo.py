"""Stable-Baselines3's PPO, on the compact features."""

from typing import Any

from curve import Curve
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

from gambit_arcade.evaluation import Policy
from gambit_arcade.sb3 import ArcadeVecEnv

GAMMA = 0.97


def train(env_id: str, seed: int, steps: int, curve: Curve) -> Policy:
    envs = VecNormalize(ArcadeVecEnv(env_id, 256), norm_obs=False, gamma=GAMMA)
    model = PPO(
        "MlpPolicy",
        envs,
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        learning_rate=lambda share_left: 4e-3 * share_left,
        gamma=GAMMA,
        gae_lambda=0.85,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
    )

    def follow(step: dict[str, Any], _: object) -> bool:
        ended = step["dones"].nonzero()[0]
        curve.add(model.num_timesteps, (step["infos"][i]["progress"] for i in ended))
        return True

    model.learn(steps, follow)
    envs.close()
    return lambda observations, _: model.predict(observations)[0]
