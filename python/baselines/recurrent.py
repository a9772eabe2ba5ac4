"""PPO with a memory. It learns from the reward alone, and never asks the expert."""

from typing import Any, NamedTuple

import gymnasium
import torch
from learner import Follow, final_progress
from networks import Gru, policy_of
from torch import Tensor, nn
from torch.distributions import Categorical

from gambit_arcade.evaluation import Policy

ENVS = 128
#: The steps in a rollout, and so the furthest that a gradient goes back. It spans a round of tiles.
LENGTH = 64
ENVS_IN_BATCH = 16
EPOCHS = 3
LEARNING_RATE = 3e-3
GAMMA, LAMBDA = 0.97, 0.85
CLIP, ENTROPY, MAX_GRADIENT = 0.2, 0.01, 0.5


class Rollout(NamedTuple):
    """Each is by step and then by env, but for the state before the first step."""

    state: Tensor
    observations: Tensor
    actions: Tensor
    log_chances: Tensor
    values: Tensor
    rewards: Tensor
    ended: Tensor


class RecurrentPpo:
    """Its memory runs on from one episode into the next, so that a rollout is one call of a GRU."""

    def __init__(self, env_id: str, seed: int) -> None:
        envs: Any = gymnasium.make_vec(env_id, ENVS, autoreset_mode="SameStep")
        self.envs = envs
        # The last output is the value.
        outputs = envs.single_action_space.n + 1
        self.network = Gru(envs.single_observation_space.shape, outputs)
        self._seen = torch.from_numpy(self.envs.reset(seed=seed)[0])
        self._state = torch.zeros(1, ENVS, self.network.memory.hidden_size)
        self._steps = 0

    def learn(self, steps: int, follow: Follow) -> None:
        optimizer = torch.optim.Adam(self.network.parameters(), eps=1e-5, fused=True)
        while self._steps < steps:
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - self._steps / steps)
            rollout = self._play(follow)
            advantages = self._advantages(rollout)
            for _ in range(EPOCHS):
                for batch in torch.randperm(ENVS).split(ENVS_IN_BATCH):
                    part = Rollout(*(values[:, batch] for values in rollout))
                    optimizer.zero_grad()
                    self._loss(part, advantages[:, batch]).backward()
                    nn.utils.clip_grad_norm_(self.network.parameters(), MAX_GRADIENT)
                    optimizer.step()

    def policy(self) -> Policy:
        return policy_of(self.network, lambda outputs: Categorical(logits=outputs[:, :-1]).sample())

    def _run(self, seen: Tensor, state: Tensor) -> tuple[Categorical, Tensor, Tensor]:
        outputs, after = self.network(seen, state)
        return Categorical(logits=outputs[..., :-1], validate_args=False), outputs[..., -1], after

    def _play(self, follow: Follow) -> Rollout:
        first_state, rows = self._state, []
        for _ in range(LENGTH):
            with torch.no_grad():
                choice, value, self._state = self._run(self._seen[None], self._state)
            action = choice.sample()
            seen, rewards, terminated, truncated, info = self.envs.step(action[0].numpy())
            ended = terminated | truncated
            outcome = torch.from_numpy(rewards), torch.from_numpy(ended)
            rows.append((self._seen, action[0], choice.log_prob(action)[0], value[0], *outcome))
            self._seen = torch.from_numpy(seen)
            self._steps += ENVS
            follow(self._steps, final_progress(info, ended))
        return Rollout(first_state, *map(torch.stack, zip(*rows, strict=True)))

    def _advantages(self, rollout: Rollout) -> Tensor:
        """Generalised advantage estimation."""
        with torch.no_grad():
            following = self._run(self._seen[None], self._state)[1][0]
        advantages, later = torch.empty_like(rollout.values), torch.zeros(ENVS)
        for step in reversed(range(LENGTH)):
            discount = GAMMA * ~rollout.ended[step]
            surprise = rollout.rewards[step] + discount * following - rollout.values[step]
            advantages[step] = later = surprise + discount * LAMBDA * later
            following = rollout.values[step]
        return advantages

    def _loss(self, rollout: Rollout, advantages: Tensor) -> Tensor:
        choice, values, _ = self._run(rollout.observations, rollout.state)
        ratios = (choice.log_prob(rollout.actions) - rollout.log_chances).exp()
        scaled = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        gain = torch.min(ratios * scaled, ratios.clamp(1 - CLIP, 1 + CLIP) * scaled)
        error = (values - rollout.values - advantages).square()
        return torch.mean(error / 2 - gain - ENTROPY * choice.entropy())
