"""Many games at once, as a Gymnasium VectorEnv."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from . import STAGES
from .arguments import (
    Options,
    checked_seed,
    encode_actions,
    learning_fields,
    reset_options,
    serve_arguments,
)
from .base import BaseEnv
from .engine import ArcadeError
from .env import Info, State
from .pool import (
    RENDER_MODES,
    Array,
    Batch,
    checked_render_mode,
    open_fields,
    usual_workers,
)
from .server import Reply
from .stored import Stored

AUTORESETS = {
    AutoresetMode.NEXT_STEP: "next-step",
    AutoresetMode.SAME_STEP: "same-step",
    AutoresetMode.DISABLED: "disabled",
}

Seeds = int | Sequence[int | None] | Array | None


class ArcadeVectorEnv(BaseEnv, VectorEnv[Array, Array, Array]):
    """An env that ends is reset in the next step, unless `autoreset_mode` says otherwise. Different
    seeds give unrelated games."""

    __slots__ = ("_ended", "_everyone")

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": RENDER_MODES}

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        preset: str | None = None,
        rules: Options | None = None,
        frame_skip: int | None = None,
        sticky: float | None = None,
        max_ticks: int | None = None,
        render_mode: str | None = None,
        obs_type: str = "features",
        pixels_per_cell: int | None = None,
        autoreset_mode: AutoresetMode | str | None = None,
        max_episode_steps: int | None = None,
        workers: int | None = None,
        frame_stack: int | None = None,
        reward: str | None = None,
        feature_set: str | None = None,
    ) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self.autoreset_mode = read_autoreset(autoreset_mode or AutoresetMode.NEXT_STEP)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        arguments = serve_arguments(
            game, rules, preset=preset, frame_skip=frame_skip, sticky=sticky, max_ticks=max_ticks
        )
        config = open_fields(obs_type, pixels_per_cell, max_episode_steps)
        config |= {"autoreset": AUTORESETS[self.autoreset_mode], "seedStep": 0}
        config |= learning_fields(reward, feature_set)
        if workers is None:
            is_stage = game in (f"suite-{stage}-v2" for stage in STAGES)
            workers = usual_workers(num_envs) if is_stage else 1
        self._open(arguments, num_envs, workers, config, frame_stack)

    def _describe(self, observations: Box, actions: "Discrete[np.int64]") -> None:
        self.num_envs = self._pool.count
        self.single_observation_space, self.single_action_space = observations, actions
        self.observation_space = batch_space(observations, self.num_envs)
        self.action_space = batch_space(actions, self.num_envs)
        # The envs whose episodes ended in the last step, and which have not been reset.
        self._ended: Array = np.zeros(self.num_envs, np.bool_)
        self._everyone: Array = ~self._ended

    def __setstate__(self, stored: Stored) -> None:
        super().__setstate__(stored)
        self._after_batch(self._pool.look())

    def reset(self, *, seed: Seeds = None, options: Options | None = None) -> tuple[Array, Info]:
        """A list gives each env the seed of its game. The options are `reset_mask`, and `preset`
        and `rules`, which hold for the envs that are reset, from this episode on."""
        mask, preset, rules = reset_options(options, "reset_mask", "preset", "rules")
        chosen = self._read_mask(mask)
        seeds = [seed if ok else False for seed, ok in zip(self._seeds(seed), chosen, strict=True)]
        self._pool.restart(seeds, preset, rules)
        self._started = True
        batch = self._after_batch(self._pool.look())
        seen = (
            self._stack.restart(batch.observations, chosen) if self._stack else batch.observations
        )
        return seen, masked(chosen, self._facts(batch.scores, batch.won, batch.progress))

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        batch, endings = self._pool.step(self._encode(actions))
        seen, starts = batch.observations, self._ended
        self._after_batch(batch)
        info = self._facts(batch.scores, batch.won, batch.progress)
        # As `masked`, without the cost of multiplying by a mask that is all true.
        info |= dict.fromkeys([f"_{name}" for name in info], self._everyone.copy())
        if endings:
            starts = batch.terminated | batch.truncated
            info |= self._final_info(starts, np.concatenate(endings))
        if self._stack:
            seen = self._stack.push(seen, starts)
        return seen, batch.rewards, batch.terminated, batch.truncated, info

    def render(self) -> tuple[Any, ...] | None:
        mode = self.render_mode
        return tuple(self._pool.render(i, mode) for i in range(self.num_envs)) if mode else None

    def close_extras(self, **_: object) -> None:
        # Gymnasium also closes an env whose constructor has failed.
        if hasattr(self, "_pool"):
            self._pool.close()

    def clone_state(self) -> list[State]:
        """A state for each env, which a single env can restore too."""
        frames = self._stack.frames if self._stack else None
        return [
            State(saved, None if frames is None else frames[i : i + 1].copy())
            for i, saved in enumerate(self._pool.save())
        ]

    def restore_state(self, state: State | Sequence[State]) -> Array:
        """Takes a state for each env, or one for them all. Returns the observations."""
        states = [state] * self.num_envs if isinstance(state, State) else state
        if not (isinstance(states, Sequence) and all(isinstance(one, State) for one in states)):
            raise ArcadeError(f"restore_state takes what clone_state gave, not {state!r:.40}")
        if len(states) != self.num_envs:
            raise ArcadeError(f"{self.num_envs} envs need as many states, not {len(states)}")
        before = self._pool.save()
        try:
            self._pool.load([one.saved for one in states])
        except ArcadeError:
            self._pool.load(before)
            raise
        self._started = True
        seen = self._after_batch(self._pool.look()).observations
        if not self._stack:
            return seen
        return self._stack.resume(join_frames(states), seen)

    def reseed(self, seed: int) -> None:
        """Keeps each env's present, and draws it a future of its own."""
        seeds = np.random.default_rng(checked_seed(seed)).integers(2**52, size=self.num_envs)
        for index, own in enumerate(seeds.tolist()):
            self._pool.request(index, "reseed", seed=own)

    def expert_action(self) -> Array:
        """What the built-in expert would play now in each env. Asking changes nothing."""
        return np.array(self._pool.expert_actions(), np.int64)

    def observe(self) -> list[Reply]:
        """What a player can see in each env, by name."""
        return [self._pool.request(i, "observe")["observation"] for i in range(self.num_envs)]

    def _seeds(self, seed: Seeds) -> list[int | bool]:
        count = self.num_envs
        seed = seed.tolist() if isinstance(seed, np.ndarray) else seed
        if isinstance(seed, Sequence):
            if len(seed) != count:
                raise ArcadeError(f"{count} envs need {count} seeds, not {len(seed)}")
            unseeded = self._seeds(None)
            return [unseeded[i] if one is None else checked_seed(one) for i, one in enumerate(seed)]
        if seed is not None:
            super().reset(seed=(seed := checked_seed(seed)))
        elif self._started:
            return [True] * count
        return list(self.np_random.integers(2**52, size=count).tolist())

    def _read_mask(self, mask: object) -> Array:
        if mask is None:
            return self._everyone.copy()
        chosen = np.array(mask)
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ArcadeError(f"reset_mask must be an array of {self.num_envs} booleans")
        if not self._started and not chosen.all():
            raise ArcadeError("reset all the envs once, before resetting some")
        return chosen

    def _encode(self, actions: Array) -> bytes:
        if not self._started:
            raise ArcadeError("call reset() before step()")
        # That env's server would refuse the step, so no other server may take it.
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise ArcadeError('an episode is over; reset it with options={"reset_mask": ended}')
        return encode_actions(actions, self.num_envs, len(self.action_names))

    def _after_batch(self, batch: Batch) -> Batch:
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            # The info is of the new episode, which has not been won.
            batch.won.fill(False)
        else:
            self._ended = batch.terminated | batch.truncated
        return batch

    def _facts(self, scores: Array, won: Array, progress: Array) -> dict[str, Array]:
        facts = {"score": scores.astype(np.int64), "won": won.astype(np.bool_, copy=False)}
        return facts | {"progress": progress} if self._pool.has_progress else facts

    def _final_info(self, ended: Array, endings: Array) -> Info:
        (places,) = ended.nonzero()
        seen = self._stack.following(endings["obs"], places) if self._stack else endings["obs"]
        final_obs = np.full(len(ended), None, object)
        for place, observation in zip(places, seen, strict=True):
            final_obs[place] = observation
        # An env that has not ended takes another's ending, which the mask then hides.
        rows = np.maximum(ended.cumsum() - 1, 0)
        progress = endings["progress"][rows] if self._pool.has_progress else np.empty(0)
        facts = self._facts(endings["score"][rows], endings["won"][rows], progress)
        return {
            "final_obs": final_obs,
            "_final_obs": ended,
            "final_info": masked(ended, facts),
            "_final_info": ended,
        }


def join_frames(states: Sequence[State]) -> Array | None:
    """The stacked observations of all the states, if they have such, and alike."""
    stacks = [state.frames for state in states if state.frames is not None]
    are_alike = len(stacks) == len(states) and len({stack.shape for stack in stacks}) == 1
    return np.concatenate(stacks) if are_alike else None


def read_autoreset(mode: object) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        choices = ", ".join(known.value for known in AUTORESETS)
        raise ArcadeError(f"autoreset_mode must be one of {choices}, not {mode!r:.40}") from None


def masked(mask: Array, facts: dict[str, Array]) -> Info:
    """Gymnasium's form of the envs' infos: beside each array, which of its items hold."""
    info = {}
    for name, values in facts.items():
        info[name], info[f"_{name}"] = values * mask, mask
    return info
