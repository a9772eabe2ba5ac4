"""Checks what callers pass, and turns it into what the arcade takes."""

import operator
from collections.abc import Iterator, Mapping
from typing import SupportsIndex

import numpy as np

from .engine import ArcadeError
from .server import to_json

MAX_SEED = 2**53 - 1
Options = Mapping[str, object]


def integer(name: str, value: object, least: int, most: int) -> int:
    """Takes NumPy's integers too."""
    try:
        number = operator.index(value) if isinstance(value, SupportsIndex) else None
    except TypeError:
        number = None
    if number is None or not least <= number <= most:
        raise ArcadeError(f"{name} must be an integer from {least} to {most}, not {value!r:.40}")
    return number


def checked_seed(seed: object) -> int:
    return integer("the seed", seed, 0, MAX_SEED)


def checked_rules(rules: object) -> Options | None:
    if rules is None or isinstance(rules, Mapping):
        return rules
    raise ArcadeError(f"rules must be a dict of names and values, not {rules!r:.40}")


def encode_actions(actions: object, count: int, choices: int) -> bytes:
    """A byte for each of `count` envs."""
    try:
        given = np.asarray(actions)
    except ValueError:
        raise ArcadeError(f"actions must be one array, not {actions!r:.60}") from None
    if given.shape != (count,):
        raise ArcadeError(f"actions must have the shape ({count},), not {given.shape}")
    # Unsigned, a negative number is a huge one, so one comparison checks both limits.
    if given.dtype.kind not in "iub" or given.astype(np.uint64).max() >= choices:
        raise ArcadeError(f"an action is an integer from 0 to {choices - 1}")
    return given.astype(np.uint8).tobytes()


def serve_arguments(game: str, rules: Options | None, **flags: object) -> list[str]:
    given = [
        f"--{name.replace('_', '-')}={value}" for name, value in flags.items() if value is not None
    ]
    return [str(game), *given, *assignments(checked_rules(rules) or {})]


def learning_fields(reward: object, feature_set: object) -> dict[str, str]:
    """The fields of the op `open` that take the place of an id's own reward and features."""
    given = {"reward": reward, "featureSet": feature_set}
    return {name: str(value) for name, value in given.items() if value is not None}


def assignments(rules: Options, prefix: str = "") -> Iterator[str]:
    for name, value in rules.items():
        if isinstance(value, Mapping):
            yield from assignments(value, f"{prefix}{name}.")
        else:
            yield f"--set={prefix}{name}={to_json(value)}"


def reset_options(options: Options | None, *known: str) -> list[object]:
    """The value of each known option, or None."""
    if not isinstance(options, Mapping | None):
        raise ArcadeError(f"options must be a dict, not {options!r:.40}")
    for name in options or {}:
        if name not in known:
            raise ArcadeError(f"reset has no option {name!r:.40}; it takes {', '.join(known)}")
    return [(options or {}).get(name) for name in known]
