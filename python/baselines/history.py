"""What is kept of a training run as it goes: its learning curve, and its checkpoints."""

from collections import deque
from collections.abc import Iterable
from copy import deepcopy
from statistics import fmean

from torch import Tensor, nn

POINTS = 20
EPISODES = 100
CHECKPOINTS = 4


class History:
    def __init__(self, network: nn.Module, steps: int) -> None:
        #: The mean progress of the training episodes that have ended lately, by steps.
        self.curve: list[tuple[int, float]] = []
        #: The weights, by steps.
        self.checkpoints: dict[int, dict[str, Tensor]] = {}
        self._network, self._steps = network, steps
        self._latest: deque[float] = deque(maxlen=EPISODES)
        # The last is kept once the learner has finished.
        self._due = [steps * i // CHECKPOINTS for i in range(1, CHECKPOINTS)]

    def follow(self, steps: int, progress: Iterable[float]) -> None:
        self._latest.extend(progress)
        last = self.curve[-1][0] if self.curve else 0
        if self._latest and steps - last >= self._steps / POINTS:
            self.curve.append((steps, round(fmean(self._latest), 3)))
        while self._due and self._due[0] <= steps:
            self.keep(self._due.pop(0))

    def keep(self, steps: int) -> None:
        self.checkpoints[steps] = deepcopy(self._network.state_dict())
