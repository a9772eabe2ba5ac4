"""A learning curve: the mean progress of the training episodes that have ended lately."""

from collections import deque
from collections.abc import Iterable
from statistics import fmean

POINTS = 20
EPISODES = 100


class Curve:
    def __init__(self, steps: int) -> None:
        self.points: list[tuple[int, float]] = []
        self._gap = steps / POINTS
        self._latest: deque[float] = deque(maxlen=EPISODES)

    def add(self, steps: int, progress: Iterable[float]) -> None:
        """Takes the steps played so far, and the progress of each episode that has just ended."""
        self._latest.extend(progress)
        last = self.points[-1][0] if self.points else 0
        if self._latest and steps - last >= self._gap:
            self.points.append((steps, round(fmean(self._latest), 3)))
