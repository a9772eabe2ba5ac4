"""DAgger: the learner plays, and the expert says what it should have done."""

from typing import Any

import gymnasium
import numpy as np
import torch
from learner import Follow, final_progress
from networks import Network, policy_of
from torch import nn

from gambit_arcade.evaluation import Policy

ENVS = 32
ROUNDS = 10


class Dagger:
    def __init__(
        self,
        kind: type[Network],
        updates: int,
        env_id: str,
        seed: int,
        **seeing: Any,  # noqa: ANN401
    ) -> None:
        envs: Any = gymnasium.make_vec(env_id, ENVS, autoreset_mode="SameStep", **seeing)
        self.network = kind(envs.single_observation_space.shape, envs.single_action_space.n)
        self.envs, self._updates = envs, updates
        self._first, _ = envs.reset(seed=seed)
        # A lazy layer has no weights until it has been used.
        self.policy()(self._first, np.ones(ENVS, np.bool_))

    def policy(self) -> Policy:
        return policy_of(self.network, lambda logits: logits.argmax(1))

    def learn(self, steps: int, follow: Follow) -> None:
        envs, network, updates, policy = self.envs, self.network, self._updates, self.policy()
        observations, starts = self._first, np.ones(ENVS, np.bool_)
        optimizer = torch.optim.Adam(network.parameters(), fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimizer, network.learning_rate, updates, pct_start=0.05
        )

        length = steps // ENVS
        seen = torch.from_numpy(np.empty((length, *observations.shape), observations.dtype))
        advice = torch.empty((length, ENVS), dtype=torch.int64)
        for number in range(ROUNDS):
            end = length * (number + 1) // ROUNDS
            for step in range(length * number // ROUNDS, end):
                expert = envs.unwrapped.expert_action()
                seen[step], advice[step] = torch.from_numpy(observations), torch.from_numpy(expert)
                # The expert plays the first round, and the learner all the others, in new episodes.
                actions = policy(observations, starts) if number else expert
                observations, _, terminated, truncated, info = envs.step(actions)
                starts = terminated | truncated
                if number:
                    follow((step + 1) * ENVS, final_progress(info, starts))
            if not number:
                (observations, _), starts = envs.reset(), np.ones(ENVS, np.bool_)
            for _ in range(updates // ROUNDS):
                first = torch.randint(end - network.run_length + 1, (network.batch_size,))
                runs = (
                    first + torch.arange(network.run_length)[:, None],
                    torch.randint(ENVS, first.shape),
                )
                logits, _ = network(seen[runs], None)
                loss = nn.functional.cross_entropy(logits.flatten(0, 1), advice[runs].flatten())
                optimizer.zero_grad()
                loss.backward()
                optimizer.step()
                schedule.step()
