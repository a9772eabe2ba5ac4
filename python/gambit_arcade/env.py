"""A game as a Gymnasium Env."""

import base64
import os
import struct
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from .arguments import Options, checked_seed, reset_options, serve_arguments
from .files import write_over_its_kind
from .frames import frame_stack_of
from .pool import RENDER_MODES, Array, ServerPool, checked_render_mode, open_fields
from .server import ArcadeError, Reply

Info = dict[str, Any]

# A batch of one env has the reward before the observation, and the rest after it.
REWARD = struct.Struct("<f")
REST = struct.Struct("<??i?")
PROGRESS = struct.Struct("<d")
STARTS, GOES_ON = np.array([True]), np.array([False])


@dataclass(frozen=True)
class State:
    """All of a game, for `restore_state` of any env of that game and version."""

    saved: str = field(repr=False)
    #: The actions of the episode so far, for its replay.
    actions: bytes = field(repr=False)
    #: The stacked observations, if the env stacks them.
    frames: Array | None = field(default=None, repr=False, compare=False)


class ArcadeEnv(gymnasium.Env[Array, np.int64]):
    """The reward is the points scored. This is -v0, whose features are those of release 1.0."""

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 60}
    version = 0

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
    ) -> None:
        self._stack = frame_stack_of(frame_stack)
        self.render_mode = checked_render_mode(render_mode)
        arguments = serve_arguments(
            game, rules, preset=preset, frame_skip=frame_skip, sticky=sticky, max_ticks=max_ticks
        )
        config = open_fields(self.version, obs_type, pixels_per_cell, None)
        self._pool = ServerPool(arguments, 1, 1, {**config, "autoreset": "disabled", "seedStep": 0})
        self.observation_space, self.action_space = self._pool.spaces(frame_stack)
        self.action_names = self._pool.action_names
        if self.version:
            fps = self._pool.frames_per_second(frame_skip)
            self.metadata = {**self.metadata, "render_fps": fps}
        self._actions = bytearray()
        self._started = False

    def __setstate__(self, state: Reply) -> None:
        # Release 1.0 pickled only the arguments.
        if "_ezpickle_args" in state:
            ArcadeEnv.__init__(self, *state["_ezpickle_args"])
        else:
            vars(self).update(state)

    def reset(
        self, *, seed: int | None = None, options: Options | None = None
    ) -> tuple[Array, Info]:
        """A seed is the game's own, so an episode can be found again with `--seed`.

        The options `preset` and `rules` hold from this episode on.
        """
        preset, rules = reset_options(options, "preset", "rules")
        if seed is not None:
            super().reset(seed=(seed := checked_seed(seed)))
        elif self.version and self._started:
            # True asks for the next seed, as a vector env would choose it.
            seed = True
        else:
            seed = int(self.np_random.integers(2**52))
        self._pool.restart([seed], preset, rules)
        self._actions.clear()
        self._started = True
        return self._look()

    def step(self, action: np.int64 | int) -> tuple[Array, float, bool, bool, Info]:
        pool = self._pool
        number = self._number(action)
        server = pool.shares[0][0]
        server.send(bytes((0, number)))
        # As ServerPool.step, but without its arrays, which are slow to make for one env.
        reward, rest = bytearray(REWARD.size), bytearray(REST.size)
        observation = np.empty(pool.shape, pool.dtype)
        progress = bytearray(PROGRESS.size if pool.has_progress else 0)
        server.read_batch(reward, observation, rest, progress)
        server.end_batch()
        self._actions.append(number)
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
        return State(self._pool.save()[0], bytes(self._actions), frames)

    def restore_state(self, state: State) -> Array:
        """Returns the observation of that state."""
        if not isinstance(state, State):
            raise ArcadeError(f"restore_state takes what clone_state gave, not {state!r:.40}")
        self._pool.load([state.saved])
        self._actions = bytearray(state.actions)
        self._started = True
        observation = self._look()[0]
        if self._stack and state.frames is not None and state.frames.shape[1:] == observation.shape:
            self._stack.frames, observation = state.frames.copy(), state.frames[0].copy()
        return observation

    def reseed(self, seed: int) -> None:
        """Keeps the present and draws a new future, so that a planner cannot read the real one."""
        self._pool.request(0, "reseed", seed=checked_seed(seed))

    def expert_action(self) -> int:
        """What the built-in expert would play now. Asking changes nothing."""
        return self._pool.expert_actions()[0]

    @property
    def feature_names(self) -> list[str]:
        """A name for each feature."""
        return self._pool.feature_names()

    def observe(self) -> Reply:
        """What a player can see, by name. `arcade list GAME` explains each field."""
        observation: Reply = self._pool.request(0, "observe")["observation"]
        return observation

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for `arcade replay`. It replaces no file but a replay."""
        actions = base64.b64encode(self._actions).decode()
        text = self._pool.request(0, "replay", actions=actions)["text"]
        write_over_its_kind(Path(path), text, '"gambit-arcade-replay"')

    def _look(self) -> tuple[Array, Info]:
        batch = self._pool.look()
        info: Info = {"score": int(batch.scores[0]), "won": bool(batch.won[0])}
        if self._pool.has_progress:
            info["progress"] = float(batch.progress[0])
        seen = (
            self._stack.restart(batch.observations, STARTS) if self._stack else batch.observations
        )
        return seen[0], info

    def _number(self, action: np.int64 | int) -> int:
        most = len(self.action_names) - 1
        try:
            value = action.item() if hasattr(action, "item") else action
            if (number := int(value)) == value and 0 <= number <= most:
                return number
        except (TypeError, ValueError, OverflowError):
            pass
        raise ArcadeError(f"an action is an integer from 0 to {most}, not {action!r:.40}")


class ArcadeEnvV1(ArcadeEnv):
    """Its features hold all that a player can see."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}
    version = 1


class ArcadeEnvV2(ArcadeEnvV1):
    """A stage of the benchmark, on its terms. The reward is the progress made, less hits."""

    version = 2
