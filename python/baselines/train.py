"""Trains a baseline on the benchmark, chooses its best checkpoint, and scores that.

python python/baselines/train.py ppo
python python/baselines/train.py dagger --stage coins --seeds 0
python python/baselines/train.py all

Each run leaves its result (.json) and its policy (.pt) in the folder `--out`. One that is there is
not repeated.
"""

import argparse
import json
import os
import platform
import subprocess
from importlib.metadata import version
from pathlib import Path

from history import History
from methods import METHODS, Agent

from gambit_arcade import STAGES
from gambit_arcade.engine import find_arcade

#: A checkpoint is chosen on these episodes, which are not the test's.
VALIDATION = {"seed": 2_000_000, "episodes": 50}


def cpu_seconds() -> float:
    """Of this process, and of the servers that it has closed."""
    return sum(os.times()[:4])


def versions() -> dict[str, str]:
    arcade = subprocess.run([*find_arcade(), "--version"], capture_output=True, text=True).stdout
    packages = {
        name: version(name) for name in ("torch", "stable-baselines3", "gymnasium", "numpy")
    }
    return {"gambit-arcade": arcade.strip(), "python": platform.python_version(), **packages}


def run(agent: Agent, seed: int, steps: int, path: Path, is_trained: bool = False) -> None:
    """Writes the test of the best checkpoint to `path`, and its weights beside that."""
    began, learner = cpu_seconds(), agent.learner
    history = History(learner.network, steps)
    if is_trained:
        history.keep(0)
    learner.learn(steps, history.follow)
    learner.envs.close()
    history.keep(steps)

    validation = {}
    for at, weights in history.checkpoints.items():
        learner.network.load_state_dict(weights)
        validation[at] = round(agent.score(**VALIDATION)["stages"][0]["normalised"], 4)
        print(f"  after {at:,} steps, on the validation seeds: {validation[at]:.3f}", flush=True)
    chosen = max(validation, key=lambda at: (validation[at], at))
    learner.network.load_state_dict(history.checkpoints[chosen])

    result = agent.score()
    training = {
        "seed": seed,
        "steps": steps,
        "chosen": chosen,
        "validation": list(validation.items()),
        "cpuSeconds": round(cpu_seconds() - began),
        "curve": history.curve,
        "versions": versions(),
    }
    agent.save(path.with_suffix(".pt"))
    path.write_text(json.dumps(result | {"training": training}))


def show(path: Path) -> None:
    print(f"{path}: {json.loads(path.read_text())['figure']:.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a baseline, and scores it.")
    parser.add_argument("method", choices=[*METHODS, "all"])
    parser.add_argument("--stage", choices=STAGES, help="in place of the method's own stages")
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2, 3, 4])
    parser.add_argument("--steps", type=int, help="in place of the method's own budget")
    parser.add_argument("--out", type=Path, default=Path("runs"))
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    for name in METHODS if args.method == "all" else [args.method]:
        steps, paths = args.steps or METHODS[name].steps, []
        for stage in [args.stage] if args.stage else METHODS[name].stages:
            for seed in sorted(set(args.seeds)):
                paths.append(path := args.out / f"{name}-{stage}-{seed}-{steps}.json")
                if not path.exists():
                    run(Agent(name, stage, seed), seed, steps, path)
                show(path)
        if len(set(args.seeds)) > 1:
            subprocess.run([*find_arcade(), "report", *map(str, paths)], check=True)


if __name__ == "__main__":
    main()
