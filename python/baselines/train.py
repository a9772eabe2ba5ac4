"""Trains a baseline on the benchmark, and scores it.

python python/baselines/train.py ppo
python python/baselines/train.py dagger --stage coins --seeds 0
python python/baselines/train.py all

Each run leaves its result and its curve in the folder `--out`. One that is there is not repeated.
"""

import argparse
import json
import os
import platform
import subprocess
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import dagger
import ppo
import torch
from curve import Curve
from networks import Cnn, Gru, Mlp

from gambit_arcade import STAGES
from gambit_arcade.engine import find_arcade
from gambit_arcade.evaluation import Policy, evaluate
from gambit_arcade.server import Reply


class Method(NamedTuple):
    train: Callable[..., Policy]
    #: The budget of one run.
    steps: int
    stages: tuple[str, ...] = STAGES
    #: Arguments for both the env and `evaluate`.
    seeing: dict[str, Any] = {}


METHODS = {
    "ppo": Method(ppo.train, 1_000_000),
    "dagger": Method(partial(dagger.train, Mlp, 8000), 200_000),
    "gru": Method(partial(dagger.train, Gru, 3000), 300_000, ("tiles",)),
    "cnn": Method(
        partial(dagger.train, Cnn, 4000),
        60_000,
        ("showdown",),
        {"obs_type": "pixels", "frame_stack": 2},
    ),
}


def cpu_seconds() -> float:
    """Of this process, and of the servers that it has closed."""
    return sum(os.times()[:4])


def versions() -> dict[str, str]:
    arcade = subprocess.run([*find_arcade(), "--version"], capture_output=True, text=True).stdout
    packages = {
        name: version(name) for name in ("torch", "stable-baselines3", "gymnasium", "numpy")
    }
    return {"gambit-arcade": arcade.strip(), "python": platform.python_version(), **packages}


def run(name: str, stage: str, seed: int, steps: int) -> Reply:
    method, curve, began = METHODS[name], Curve(steps), cpu_seconds()
    policy = method.train(f"GambitArcade/suite-{stage}-v2", seed, steps, curve, **method.seeing)
    result = evaluate(policy, stage=stage, name=name, **method.seeing)
    seconds = round(cpu_seconds() - began)
    training = {"seed": seed, "steps": steps, "cpuSeconds": seconds, "curve": curve.points}
    return result | {"training": training | {"versions": versions()}}


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a baseline, and scores it.")
    parser.add_argument("method", choices=[*METHODS, "all"])
    parser.add_argument("--stage", choices=STAGES, help="in place of the method's own stages")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--steps", type=int, help="in place of the method's own budget")
    parser.add_argument("--out", type=Path, default=Path("runs"))
    args = parser.parse_args()
    torch.set_num_threads(1)
    args.out.mkdir(parents=True, exist_ok=True)
    for name in METHODS if args.method == "all" else [args.method]:
        steps, paths = args.steps or METHODS[name].steps, []
        for stage in [args.stage] if args.stage else METHODS[name].stages:
            for seed in sorted(set(args.seeds)):
                paths.append(path := args.out / f"{name}-{stage}-{seed}-{steps}.json")
                if not path.exists():
                    path.write_text(json.dumps(run(name, stage, seed, steps)))
                print(f"{path}: {json.loads(path.read_text())['figure']:.3f}", flush=True)
        if len(set(args.seeds)) > 1:
            subprocess.run([*find_arcade(), "report", *map(str, paths)], check=True)


if __name__ == "__main__":
    main()
