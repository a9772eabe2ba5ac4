"""A game as a Gymnasium Env."""

import os
import struct
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete

from .arguments import Options, checked_seed, learning_fields, reset_options, serve_arguments
from .base import BaseEnv
from .engine import ArcadeError
from .files import write_over_its_kind
from .migrations import migrate_state
from .pool import RENDER_MODES, Array, checked_render_mode, open_fields
from .server import Reply
from .stored import Stored, stamp, unstamp

Info = dict[str, Any]

# A batch of one env has the reward before the observation, and the rest after it.
REWARD = struct.Struct("<f")
REST = struct.Struct("<??i?")
PROGRESS = struct.Struct("<d")
STARTS, GOES_ON = np.array([True]), np.array([False])


@dataclass(frozen=True)
class State:
    """All of a game, for `restore_state` of any env of that game, in any later release too."""

    saved: str = field(repr=False)
    #: The stacked observations, if the env stacks them.
    frames: Array | None = field(default=None, repr=False, compare=False)

    def __getstate__(self) -> Stored:
        return stamp(saved=self.saved, frames=self.frames)

    def __setstate__(self, stored: Stored) -> None:
        stored = unstamp(stored, migrate_state)
        vars(self).update(saved=stored["saved"], frames=stored["frames"])


class ArcadeEnv(BaseEnv, gymnasium.Env[Array, np.int64]):
    """The reward is the points scored, unless it is "progress", as in a stage of the benchmark."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}

    def __init__(
        self,
        game: str,
        preset: str | None = None,
        rules: Options | None = None,
        frame_skip: int | None = None,
        sticky: float | None = None,
        max_ticks: int | None = None,
        render_mode: str | None = None,
        obs_type: str = "features",
        pixels_per_cell: int | None = None,
        frame_stack: int | None = None,
        reward: str | None = None,
        feature_set: str | None = None,
    ) -> None:
        self.render_mode = checked_render_mode(render_mode)
        arguments = serve_arguments(
            game, rules, preset=preset, frame_skip=frame_skip, sticky=sticky, max_ticks=max_ticks
        )
        config = {"autoreset": "disabled", "seedStep": 0, "record": True}
        config |= learning_fields(reward, feature_set)
        self._open(arguments, 1, 1, open_fields(obs_type, pixels_per_cell) | config, frame_stack)

    def _describe(self, observations: Box, actions: "Discrete[np.int64]") -> None:
        self.observation_space, self.action_space = observations, actions

    def reset(
        self, *, seed: int | None = None, options: Options | None = None
    ) -> tuple[Array, Info]:
        """A seed is the game's own, so an episode can be found again with `--seed`.

        The options `preset` and `rules` hold from this episode on.
        """
        preset, rules = reset_options(options, "preset", "rules")
        if seed is not None:
            super().reset(seed=(seed := checked_seed(seed)))
        elif self._started:
            # True asks for the next seed, as a vector env would choose it.
            seed = True
        else:
            seed = int(self.np_random.integers(2**52))
        self._pool.restart([seed], preset, rules)
        self._started = True
        batch = self._pool.look()
        info: Info = {"score": int(batch.scores[0]), "won": bool(batch.won[0])}
        if self._pool.has_progress:
            info["progress"] = float(batch.progress[0])
        seen = batch.observations
        return (self._stack.restart(seen, STARTS) if self._stack else seen)[0], info

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, Info]:
        pool = self._pool
        number = self._number(action)
        server = pool.shares[0][0]
        server.send(bytes((0, number)))
        # As WorkerPool.step, but without its arrays, which are slow to make for one env.
        reward, rest = bytearray(REWARD.size), bytearray(REST.size)
        observation = np.empty(pool.shape, pool.dtype)
        progress = bytearray(PROGRESS.size if pool.has_progress else 0)
        server.read_batch(reward, observation, rest, progress)
        server.end_batch()
        terminated, truncated, score, won = REST.unpack(rest)
        info = {"score": score, "won": won}
        (paid,) = REWARD.unpack(reward)
        if pool.has_progress:
            (info["progress"],) = PROGRESS.unpack(progress)
        if self._stack:
            observation = self._stack.push(observation[None], GOES_ON)[0]
        return observation, paid if pool.has_progress else int(paid), terminated, truncated, info

    def render(self) -> Any:  # noqa: ANN401
        return self._pool.render(0, self.render_mode) if self.render_mode else None

    def close(self) -> None:
        self._pool.close()

    def clone_state(self) -> State:
        """It holds the rules and the random generator too. See `reseed`."""
        frames = self._stack.frames.copy() if self._stack else None
        return State(self._pool.save()[0], frames)

    def restore_state(self, state: State) -> Array:
        """Returns the observation of that state."""
        if not isinstance(state, State):
            raise ArcadeError(f"restore_state takes what clone_state gave, not {state!r:.40}")
        self._pool.load([state.saved])
        self._started = True
        seen = self._pool.look().observations
        observation: Array = (self._stack.resume(state.frames, seen) if self._stack else seen)[0]
        return observation

    def reseed(self, seed: int) -> None:
        """Keeps the present and draws a new future, so that a planner cannot read the real one."""
        self._pool.request(0, "reseed", seed=checked_seed(seed))

    def expert_action(self) -> int:
        """What the built-in expert would play now. Asking changes nothing."""
        return self._pool.expert_actions()[0]

    def observe(self) -> Reply:
        """What a player can see, by name. `arcade list GAME` explains each field."""
        observation: Reply = self._pool.request(0, "observe")["observation"]
        return observation

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for `arcade replay`. It replaces no file but a replay."""
        text = self._pool.request(0, "replay")["text"]
        write_over_its_kind(Path(path), text, '"gambit-arcade-replay"')

    def _number(self, action: np.int64 | int) -> int:
        most = len(self.action_names) - 1
        try:
            value = action.item() if hasattr(action, "item") else action
            if (number := int(value)) == value and 0 <= number <= most:
                return number
        except (TypeError, ValueError, OverflowError):
            pass
        raise ArcadeError(f"an action is an integer from 0 to {most}, not {action!r:.40}")
