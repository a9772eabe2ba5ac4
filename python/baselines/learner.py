"""What every method gives train.py."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

from torch import nn

from gambit_arcade.env import Info
from gambit_arcade.evaluation import Policy
from gambit_arcade.pool import Array

#: Takes the steps played so far, and the progress of each episode that has just ended.
Follow = Callable[[int, Iterable[float]], None]


def final_progress(info: Info, ended: Array) -> Iterable[float]:
    """Of the episodes that a step of a vector env has ended."""
    return info["final_info"]["progress"][ended] if ended.any() else []


class Learner(Protocol):
    """Made from an env's id, a seed and the env's arguments."""

    envs: Any

    @property
    def network(self) -> nn.Module:
        """Its weights are all that a checkpoint holds."""

    def learn(self, steps: int, follow: Follow) -> None: ...

    def policy(self) -> Policy: ...
