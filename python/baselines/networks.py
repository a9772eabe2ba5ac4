"""Networks that map a batch of runs of steps to logits."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

from gambit_arcade.evaluation import Policy
from gambit_arcade.pool import Array


class Network(nn.Module):
    #: For DAgger: the steps in each run that it learns from, and the runs in a batch.
    run_length = 1
    batch_size = 256
    learning_rate = 5e-3

    def forward(self, observations: Tensor, state: Tensor | None) -> tuple[Tensor, Tensor | None]:
        """Takes (steps, envs, ...), and gives (steps, envs, actions) with its state after them."""
        raise NotImplementedError


def policy_of(network: Network, choose: Callable[[Tensor], Tensor]) -> Policy:
    """`choose` turns the outputs for each env into its action."""
    state: Tensor | None = None

    def policy(observations: Array, starts: Array) -> Array:
        nonlocal state
        if state is not None:
            state[:, starts] = 0
        with torch.no_grad():
            outputs, state = network(torch.from_numpy(observations)[None], state)
        return np.asarray(choose(outputs[0]))

    return policy


class Mlp(Network):
    def __init__(self, shape: tuple[int, ...], actions: int) -> None:
        super().__init__()
        hidden = [nn.Linear(shape[0], 128), nn.ReLU(), nn.Linear(128, 128), nn.ReLU()]
        self.layers = nn.Sequential(*hidden, nn.Linear(128, actions))

    def forward(self, observations: Tensor, state: Tensor | None) -> tuple[Tensor, None]:
        return self.layers(observations), None


class Gru(Network):
    run_length = 96
    batch_size = 16
    learning_rate = 1e-2

    def __init__(self, shape: tuple[int, ...], actions: int) -> None:
        super().__init__()
        self.memory = nn.GRU(shape[0], 64)
        self.head = nn.Sequential(nn.Linear(64 + shape[0], 128), nn.ReLU(), nn.Linear(128, actions))

    def forward(self, observations: Tensor, state: Tensor | None) -> tuple[Tensor, Tensor]:
        recalled, after = self.memory(observations, state)
        return self.head(torch.cat((recalled, observations), -1)), after


class Cnn(Network):
    """For stacked pixels, of the shape (frames, height, width, 3)."""

    batch_size = 64
    learning_rate = 2e-3

    def __init__(self, shape: tuple[int, ...], actions: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(nn.Conv2d(3 * shape[0], 16, 4, 2), nn.ReLU(), nn.Conv2d(16, 16, 4, 2), nn.ReLU()),
            *(nn.Flatten(), nn.LazyLinear(128), nn.ReLU(), nn.Linear(128, actions)),
        )

    def forward(self, observations: Tensor, state: Tensor | None) -> tuple[Tensor, None]:
        pictures = observations.flatten(0, 1).permute(0, 2, 3, 1, 4).flatten(3).permute(0, 3, 1, 2)
        return self.layers(pictures / 255).unflatten(0, observations.shape[:2]), None
