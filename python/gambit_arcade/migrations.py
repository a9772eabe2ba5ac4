"""Reads what releases 1.0 to 1.2 pickled, which was each object's attributes.

The server migrates the games' states, in env/migrations.ts.
"""

import base64
import sys
import time
from collections.abc import Mapping
from types import ModuleType
from typing import Any

import numpy as np

from .arguments import serve_arguments
from .stored import Stored


class OldPool:
    """Takes what a pool pickled, and starts no server."""

    def __init__(self, arguments: list[str], count: int, workers: int, config: Stored) -> None:
        self.fields: Stored = {
            "arguments": arguments,
            "count": count,
            "workers": workers,
            "open": config,
        }
        self.states: list[str] = []

    def __setstate__(self, states: list[str]) -> None:
        self.states = states


def keep_old_names() -> None:
    """Lets pickle find the classes that have since been renamed or removed."""
    from . import env, pool, vector

    # Release 1.1 had this module.
    fleet = sys.modules[f"{__package__}.fleet"] = ModuleType(f"{__package__}.fleet")
    answer_to(fleet, {"Fleet": OldPool})
    answer_to(pool, {"ServerPool": OldPool})
    answer_to(env, dict.fromkeys(["ArcadeEnvV1", "ArcadeEnvV2"], env.ArcadeEnv))
    answer_to(
        vector, dict.fromkeys(["ArcadeVectorEnvV1", "ArcadeVectorEnvV2"], vector.ArcadeVectorEnv)
    )


def answer_to(module: ModuleType, classes: Mapping[str, type]) -> None:
    def find(name: str) -> type:
        if name not in classes:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        return classes[name]

    vars(module)["__getattr__"] = find


def migrate_env(old: Stored) -> Stored:
    """For a single or a vector env."""
    old = from_arguments(*old["_ezpickle_args"]) if "_ezpickle_args" in old else dict(old)
    pool: OldPool = old.pop("_pool", None) or old.pop("_fleet")
    config, states, stack = pool.fields["open"], pool.states, old.pop("_stack", None)
    if "_actions" in old:
        actions = old.pop("_actions")
        config["record"] = True
        states = [with_actions(state, actions) for state in states]
    # Release 1.0's features are gone, so a -v0 env takes the full set, and its spaces.
    if config["featureSet"] == "default":
        config["featureSet"] = "full"
        old.pop("observation_space", None)
        old.pop("single_observation_space", None)
    old.pop("_ended", None)
    old.pop("_waiting", None)
    return pool.fields | {
        "states": states,
        "started": old.pop("_started"),
        "frame_stack": stack and stack.count,
        "frames": stack and stack.frames,
        "attributes": old,
    }


def from_arguments(*given: Any) -> Stored:  # noqa: ANN401
    """Release 1.0 pickled only an env's arguments."""
    game, preset, rules, frame_skip, sticky, max_ticks, render_mode = given
    arguments = serve_arguments(
        game, rules, preset=preset, frame_skip=frame_skip, sticky=sticky, max_ticks=max_ticks
    )
    config = {"observation": "features", "featureSet": "full", "autoreset": "disabled"}
    pool = OldPool(arguments, 1, 1, {**config, "seedStep": 0})
    return {"_pool": pool, "_actions": b"", "_started": False, "render_mode": render_mode}


def migrate_state(old: Stored) -> Stored:
    return {"saved": with_actions(old["saved"], old["actions"]), "frames": old.get("frames")}


def migrate_sb3(old: Stored) -> Stored:
    old = dict(old)
    lengths = old.pop("_lengths")
    return {
        "lengths": lengths,
        "returns": old.pop("_returns", np.zeros(len(lengths))),
        "began": old.pop("_began", time.time()),
        "actions": old.pop("_actions", None),
        "attributes": old,
    }


def with_actions(state: str, actions: bytes) -> str:
    """Python kept the action of each step. The server takes them on a line after the state."""
    return f"{state}\n{base64.b64encode(actions).decode()}"
