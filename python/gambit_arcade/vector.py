"""Many games at once, as a Gymnasium VectorEnv."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from .arguments import Options, checked_seed, reset_options, serve_arguments
from .env import Info
from .pool import RENDER_MODES, Array, Batch, ServerPool, checked_render_mode, open_fields
from .server import ArcadeError, Reply

AUTORESETS = {
    AutoresetMode.NEXT_STEP: "next-step",
    AutoresetMode.SAME_STEP: "same-step",
    AutoresetMode.DISABLED: "disabled",
}

Seeds = int | Sequence[int | None] | Array | None


class ArcadeVectorEnv(VectorEnv[Array, Array, Array]):
    """This is -v0: an env that ends is reset in that step, and env i plays seed + i, then
    seed + i + num_envs, and so on."""

    metadata: dict[str, Any] = {"autoreset_mode": AutoresetMode.SAME_STEP}
    version = 0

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
        workers: int = 1,
    ) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self.autoreset_mode = read_autoreset(autoreset_mode or self.metadata["autoreset_mode"])
        arguments = serve_arguments(
            game, rules, preset=preset, frame_skip=frame_skip, sticky=sticky, max_ticks=max_ticks
        )
        config = open_fields(self.version, obs_type, pixels_per_cell, max_episode_steps)
        config["autoreset"] = AUTORESETS[self.autoreset_mode]
        config["seedStep"] = 0 if self.version else num_envs
        self._pool = ServerPool(arguments, num_envs, workers, config)
        self.num_envs = self._pool.count
        self.single_observation_space, self.single_action_space = self._pool.spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.action_names = self._pool.action_names
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        if self.version or render_mode:
            self.metadata["render_fps"] = self._pool.frames_per_second(frame_skip)
        self._started = False
        # With autoreset disabled: some env has ended. Its server would refuse a step, so no
        # other server may take one.
        self._waiting = False

    def reset(self, *, seed: Seeds = None, options: Options | None = None) -> tuple[Array, Info]:
        """A list gives each env the seed of its game. The options are `reset_mask`, and `preset`
        and `rules`, which hold for the envs that are reset, from this episode on."""
        mask, preset, rules = reset_options(options, "reset_mask", "preset", "rules")
        chosen = self._read_mask(mask)
        seeds = [seed if ok else False for seed, ok in zip(self._seeds(seed), chosen, strict=True)]
        self._pool.restart(seeds, preset, rules)
        self._started = True
        batch = self._after_batch(self._pool.look())
        return batch.observations, self._info(batch, chosen)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Info]:
        batch, endings = self._pool.step(self._encode(actions))
        info = self._info(self._after_batch(batch), None)
        if endings:
            info |= final_info(batch.terminated | batch.truncated, np.concatenate(endings))
        return batch.observations, batch.rewards, batch.terminated, batch.truncated, info

    def render(self) -> tuple[Any, ...] | None:
        mode = self.render_mode
        return tuple(self._pool.render(i, mode) for i in range(self.num_envs)) if mode else None

    def close_extras(self, **_: object) -> None:
        # Gymnasium also closes an env whose constructor has failed.
        if hasattr(self, "_pool"):
            self._pool.close()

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
        elif self.version and self._started:
            return [True] * count
        if self.version:
            return list(self.np_random.integers(2**52, size=count).tolist())
        first = int(self.np_random.integers(2**52)) if seed is None else seed
        return list(range(first, checked_seed(first + count - 1) + 1))

    def _read_mask(self, mask: object) -> Array:
        if mask is None:
            return np.ones(self.num_envs, np.bool_)
        chosen = np.array(mask)
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ArcadeError(f"reset_mask must be an array of {self.num_envs} booleans")
        if not self._started and not chosen.all():
            raise ArcadeError("reset all the envs once, before resetting some")
        return chosen

    def _encode(self, actions: Array) -> bytes:
        if not self._started:
            raise ArcadeError("call reset() before step()")
        if self._waiting:
            raise ArcadeError('an episode is over; reset it with options={"reset_mask": ended}')
        given = np.asarray(actions)
        if given.shape != (self.num_envs,):
            raise ArcadeError(f"actions must have the shape ({self.num_envs},), not {given.shape}")
        most = len(self.action_names) - 1
        # Unsigned, a negative number is a huge one, so one comparison checks both limits.
        if given.dtype.kind not in "iub" or given.astype(np.uint64).max() > most:
            raise ArcadeError(f"an action is an integer from 0 to {most}")
        return given.astype(np.uint8).tobytes()

    def _after_batch(self, batch: Batch) -> Batch:
        if self.autoreset_mode is AutoresetMode.DISABLED:
            self._waiting = bool((batch.terminated | batch.truncated).any())
        elif self.autoreset_mode is AutoresetMode.SAME_STEP:
            # The info is of the new episode, which has not been won.
            batch.won.fill(False)
        return batch

    def _info(self, batch: Batch, mask: Array | None) -> Info:
        if not self.version:
            return {}
        return masked(batch.scores, batch.won, self._read_mask(mask))


class ArcadeVectorEnvV1(ArcadeVectorEnv):
    """An env that ends is reset in the next step, unless `autoreset_mode` says otherwise. Different
    seeds give unrelated games."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": RENDER_MODES}
    version = 1


def read_autoreset(mode: object) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        choices = ", ".join(known.value for known in AUTORESETS)
        raise ArcadeError(f"autoreset_mode must be one of {choices}, not {mode!r:.40}") from None


def masked(scores: Array, won: Array, mask: Array) -> Info:
    """Gymnasium's form of the envs' infos: beside each array, which of its items hold."""
    return {
        "score": scores.astype(np.int64) * mask,
        "_score": mask,
        "won": won & mask,
        "_won": mask,
    }


def final_info(ended: Array, endings: Array) -> Info:
    (places,) = ended.nonzero()
    final_obs = np.full(len(ended), None, object)
    scores, won = np.zeros(len(ended), np.int64), np.zeros(len(ended), np.bool_)
    scores[places], won[places] = endings["score"], endings["won"]
    for place, observation in zip(places, endings["obs"], strict=True):
        final_obs[place] = observation
    return {
        "final_obs": final_obs,
        "_final_obs": ended,
        "final_info": masked(scores, won, ended),
        "_final_info": ended,
    }
