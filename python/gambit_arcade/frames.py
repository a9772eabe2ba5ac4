"""Stacks the latest observations of each env, as Gymnasium's FrameStackObservation does."""

import numpy as np

from .arguments import integer
from .pool import Array

MAX_FRAMES = 64


class FrameStack:
    """The oldest frame comes first. An episode begins with copies of its first."""

    def __init__(self, count: object) -> None:
        self.count = integer("frame_stack", count, 1, MAX_FRAMES)
        self.frames: Array = np.empty(0)

    def clear(self) -> None:
        self.frames = np.empty(0)

    def following(self, observations: Array, rows: Array | slice = np.s_[:]) -> Array:
        """What the stacks of these envs would be with one more frame."""
        return np.concatenate((self.frames[rows, 1:], observations[:, None]), axis=1)

    def push(self, observations: Array, starts: Array) -> Array:
        """Adds a frame for each env. `starts` is true where it is the first of an episode."""
        if self.frames.size:
            self.frames = self.following(observations)
        return self.restart(observations, starts)

    def resume(self, frames: Array | None, observations: Array) -> Array:
        """Takes stored stacks back. One that does not end in its env's observation begins anew."""
        count = len(observations)
        if frames is None or frames.shape != (count, self.count, *observations.shape[1:]):
            self.clear()
            return self.restart(observations, np.ones(count, np.bool_))
        self.frames = frames.astype(observations.dtype)
        differs = (frames[:, -1] != observations).reshape(count, -1).any(axis=1)
        return self.restart(observations, differs)

    def restart(self, observations: Array, starts: Array) -> Array:
        """Begins the stacks anew where `starts` is true, and leaves the rest as they are."""
        if not self.frames.size:
            self.frames = np.repeat(observations[:, None], self.count, axis=1)
        self.frames[starts] = observations[starts, None]
        return self.frames.copy()


def frame_stack_of(count: object) -> FrameStack | None:
    return None if count is None else FrameStack(count)
