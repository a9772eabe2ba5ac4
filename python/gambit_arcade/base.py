"""What the single env and the vector env share: their games, and how they are pickled."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete

from .frames import frame_stack_of
from .migrations import migrate_env
from .pool import WorkerPool
from .server import Reply
from .stored import Stored, stamp, unstamp


class BaseEnv:
    """A copy or a pickle continues the same games, in new servers."""

    # Slots are not in `vars(self)`, so that holds only public attributes, and can be pickled.
    __slots__ = ("_pool", "_stack", "_started", "__dict__")

    metadata: dict[str, Any]

    def _open(
        self, arguments: list[str], count: int, workers: int, config: Reply, frame_stack: object
    ) -> None:
        self._stack = frame_stack_of(frame_stack)
        self._pool = WorkerPool(arguments, count, workers, config)
        self._started = False
        self.action_names = self._pool.action_names
        self.metadata = {**self.metadata, "render_fps": self._pool.frames_per_second}
        self._describe(*self._pool.spaces(self._stack.count if self._stack else None))

    def _describe(self, observations: Box, actions: "Discrete[np.int64]") -> None:
        """Sets what Gymnasium asks of this type of env, given the spaces of one game."""
        raise NotImplementedError

    @property
    def feature_names(self) -> list[str]:
        """A name for each of an env's features."""
        names: list[str] = self._pool.request(0, "names")["names"]
        return names

    def __getstate__(self) -> Stored:
        pool, stack = self._pool, self._stack
        return stamp(
            arguments=pool.arguments,
            count=pool.count,
            workers=len(pool.shares),
            open=pool.config,
            states=pool.save() if pool.is_open else [],
            started=self._started,
            frame_stack=stack and stack.count,
            frames=stack and stack.frames,
            attributes=vars(self),
        )

    def __setstate__(self, stored: Stored) -> None:
        stored = unstamp(stored, migrate_env)
        self._open(*(stored[name] for name in "arguments count workers open frame_stack".split()))
        vars(self).update(stored["attributes"])
        self._started = stored["started"]
        try:
            self._pool.load(stored["states"])
        except BaseException:
            self._pool.close()
            raise
        if self._stack:
            self._stack.resume(stored["frames"], self._pool.look().observations)
