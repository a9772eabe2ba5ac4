"""The games behind an env, spread over one or more servers."""

import base64
import os
import sys
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from .arguments import checked_rules, integer
from .engine import ArcadeError
from .server import Reply, Server

MAX_ENVS_PER_WORKER = 4096
MAX_WORKERS = 256
USUAL_ENVS_PER_WORKER = 128
MAX_USUAL_WORKERS = 8
RENDER_MODES = ["ansi", "rgb_array"]
VIDEO_CELL = {"width": 6, "height": 12}
VIDEO_SHAPE = (23 * 12, 80 * 6, 3)
TICKS_PER_SECOND = 60
TURNS_PER_SECOND = 4
#: The least, the most and the type of each type of observation.
BOUNDS: dict[str, tuple[int, int, Any]] = {
    "features": (-1, 1, np.float32),
    "cells": (0, 0xFFFFFF, np.int32),
    "pixels": (0, 255, np.uint8),
}

Array = NDArray[Any]


class Batch(NamedTuple):
    """The arrays of a reply, in its order."""

    rewards: Array
    observations: Array
    terminated: Array
    truncated: Array
    scores: Array
    won: Array
    #: Empty, unless progress is the reward.
    progress: Array


class WorkerPool:
    """Each server has a slice of the envs. An env's games follow from its own seed alone, so the
    number of servers changes no result."""

    def __init__(self, arguments: list[str], count: object, workers: object, config: Reply) -> None:
        workers = integer("workers", workers, 1, MAX_WORKERS)
        self.count = integer("the number of envs", count, 1, MAX_ENVS_PER_WORKER * workers)
        workers = min(workers, self.count)
        self.arguments, self.config = arguments, config
        self._starts = [self.count * i // workers for i in range(workers + 1)]
        self.shares: list[tuple[Server, slice]] = []
        try:
            for start, end in pairwise(self._starts):
                self.shares.append((Server(arguments), slice(start, end)))
            self._open(config)
        except BaseException:
            self.close()
            raise

    def _open(self, config: Reply) -> None:
        for server, share in self.shares:
            hello = server.read_hello()
            server.ask("open", count=share.stop - share.start, **config)
        for server, _ in self.shares:
            opened = server.read_reply()
            if self.count > 1:
                server.enlarge_pipe()
        self.shape = tuple(opened["shape"])
        self.has_progress: bool = opened["progress"]
        self.action_names: list[str] = hello["actions"]
        self.frames_per_second: float = (
            TURNS_PER_SECOND if hello["turnBased"] else TICKS_PER_SECOND / opened["frameSkip"]
        )
        self._low, self._high, self.dtype = BOUNDS[config["observation"]]
        progress = [("progress", "<f8")] if self.has_progress else []
        self._ending = np.dtype(
            [("score", "<i4"), ("won", "<i4"), *progress, ("obs", self.dtype, self.shape)]
        )

    @property
    def is_open(self) -> bool:
        return self.shares[0][0].close.alive

    def close(self) -> None:
        for server, _ in self.shares:
            server.close()

    def spaces(self, frames: int | None) -> tuple[Box, "Discrete[np.int64]"]:
        shape = (frames, *self.shape) if frames else self.shape
        return Box(self._low, self._high, shape, self.dtype), Discrete(len(self.action_names))

    def request(self, index: int, op: str, **fields: object) -> Reply:
        """Sends a request about one env to its server, and returns the reply."""
        server, share = self.shares[bisect_right(self._starts, index) - 1]
        return server.request(op, env=index - share.start, **fields)

    def restart(self, seeds: Sequence[int | bool], preset: object, rules: object) -> None:
        """Each env gets a seed, True for its next one, or False to stay as it is."""
        for server, share in self.shares:
            server.ask("restart", seeds=seeds[share], preset=preset, rules=checked_rules(rules))
        for server, _ in self.shares:
            server.read_reply()

    def look(self) -> Batch:
        for server, _ in self.shares:
            server.ask("look")
        return self._read()[0]

    def step(self, actions: bytes) -> tuple[Batch, list[Array]]:
        """Also returns, for each server that reset envs in this step, how their episodes ended."""
        for server, share in self.shares:
            server.send(b"\0" + actions[share])
        return self._read()

    def _read(self) -> tuple[Batch, list[Array]]:
        count, empty = self.count, np.empty
        batch = Batch(
            empty(count, np.float32),
            empty((count, *self.shape), self.dtype),
            empty(count, np.bool_),
            empty(count, np.bool_),
            empty(count, np.int32),
            empty(count, np.bool_),
            empty(count if self.has_progress else 0),
        )
        endings: list[Array] = []
        for server, share in self.shares:
            parts = batch if len(self.shares) == 1 else [array[share] for array in batch]
            if ended := server.read_batch(*parts):
                endings.append(empty(ended, self._ending))
                server.end_batch(endings[-1].view(np.uint8))
            else:
                server.end_batch()
        return batch, endings

    def expert_actions(self) -> list[int]:
        for server, _ in self.shares:
            server.ask("experts")
        return [action for server, _ in self.shares for action in server.read_reply()["actions"]]

    def save(self) -> list[str]:
        return [self.request(index, "save")["state"] for index in range(self.count)]

    def load(self, states: Sequence[str]) -> None:
        for index, state in enumerate(states):
            self.request(index, "load", state=state)

    def render(self, index: int, mode: str) -> str | Array:
        if mode != "rgb_array":
            return str(self.request(index, "text")["text"])
        pixels = base64.b64decode(self.request(index, "pixels", cell=VIDEO_CELL)["pixels"])
        return np.frombuffer(bytearray(pixels), np.uint8).reshape(VIDEO_SHAPE)


def open_fields(obs_type: str, pixels_per_cell: object, max_episode_steps: object = None) -> Reply:
    """The fields of the op `open` that both types of env set."""
    if obs_type not in list(BOUNDS):
        raise ArcadeError(f"obs_type must be one of {', '.join(BOUNDS)}, not {obs_type!r:.40}")
    config: Reply = {"observation": obs_type}
    if pixels_per_cell is not None:
        if obs_type != "pixels":
            raise ArcadeError('pixels_per_cell needs obs_type="pixels"')
        width = integer("pixels_per_cell", pixels_per_cell, 1, VIDEO_CELL["width"])
        config["cell"] = {"width": width, "height": 2 * width}
    # As in `gymnasium.make`, -1 means no limit.
    if max_episode_steps not in (None, -1):
        config["maxSteps"] = integer("max_episode_steps", max_episode_steps, 1, 2**53 - 1)
    return config


def usual_workers(num_envs: object) -> int:
    """A learner waits while its envs step, so the other cores are free. Few envs would not gain."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    wanted = (
        integer("the number of envs", num_envs, 1, MAX_ENVS_PER_WORKER * MAX_WORKERS)
        // USUAL_ENVS_PER_WORKER
    )
    return max(1, min(wanted, cores, MAX_USUAL_WORKERS))


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ArcadeError(f"render_mode must be one of {', '.join(RENDER_MODES)}, not {mode!r:.40}")
    return mode
