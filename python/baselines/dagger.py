"""DAgger: the learner plays, and the expert says what it should have done."""

from typing import Any

import gymnasium
import numpy as np
import torch
from curve import Curve
from networks import Network
from torch import Tensor, nn

from gambit_arcade.evaluation import Policy
from gambit_arcade.pool import Array

ENVS = 32
ROUNDS = 10


def greedy(network: Network) -> Policy:
    state: Tensor | None = None

    def policy(observations: Array, starts: Array) -> Array:
        nonlocal state
        if state is not None:
            state[:, starts] = 0
        with torch.no_grad():
            logits, state = network(torch.from_numpy(observations)[None], state)
        return np.asarray(logits[0].argmax(1))

    return policy


def train(
    kind: type[Network],
    updates: int,
    env_id: str,
    seed: int,
    steps: int,
    curve: Curve,
    **seeing: Any,  # noqa: ANN401
) -> Policy:
    torch.manual_seed(seed)
    envs: Any = gymnasium.make_vec(env_id, ENVS, autoreset_mode="SameStep", **seeing)
    network = kind(envs.single_observation_space.shape, envs.single_action_space.n)
    observations, _ = envs.reset(seed=seed)
    starts = np.ones(ENVS, np.bool_)
    policy = greedy(network)
    policy(observations, starts)
    optimizer = torch.optim.Adam(network.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, kind.learning_rate, updates, pct_start=0.05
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
            if number and starts.any():
                curve.add((step + 1) * ENVS, info["final_info"]["progress"][starts])
        if not number:
            (observations, _), starts = envs.reset(), np.ones(ENVS, np.bool_)
        for _ in range(updates // ROUNDS):
            first = torch.randint(end - kind.run_length + 1, (kind.batch_size,))
            runs = first + torch.arange(kind.run_length)[:, None], torch.randint(ENVS, first.shape)
            logits, _ = network(seen[runs], None)
            loss = nn.functional.cross_entropy(logits.flatten(0, 1), advice[runs].flatten())
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
    envs.close()
    return greedy(network)
