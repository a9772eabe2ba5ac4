"""Scores, watches or goes on training a policy that train.py saved.

python python/baselines/policy.py score runs/ppo-coins-0-1000000.pt --preset hard
python python/baselines/policy.py watch runs/ppo-coins-0-1000000.pt
python python/baselines/policy.py train runs/ppo-coins-0-1000000.pt --steps 500000
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from methods import METHODS, Agent, load_agent
from train import run, show

from gambit_arcade import ArcadeError
from gambit_arcade.engine import find_arcade


def score(agent: Agent, args: argparse.Namespace) -> None:
    (stage,) = agent.score(seed=args.seed, preset=args.preset)["stages"]
    print("{game}: progress {meanProgress:.2f}, normalised {normalised:.3f}".format(**stage))


def watch(agent: Agent, args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        agent.score(seed=args.seed, preset=args.preset, episodes=1, record=folder)
        sys.exit(subprocess.call([*find_arcade(), "replay", *Path(folder).iterdir()]))


def train(agent: Agent, args: argparse.Namespace) -> None:
    steps, seed = args.steps or METHODS[agent.method].steps, args.seed
    # In a folder of its own, so that it is not taken for one more seed of the first run.
    path = args.file.parent / "continued" / f"{args.file.stem}+{seed}-{steps}.json"
    path.parent.mkdir(exist_ok=True)
    if not path.exists():
        run(agent, seed, steps, path, is_trained=True)
    show(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Uses a policy that train.py saved.")
    commands = parser.add_subparsers(required=True, dest="command")
    for use in (score, watch, train):
        command = commands.add_parser(use.__name__)
        command.set_defaults(use=use)
        command.add_argument("file", type=Path, help="the .pt file")
        if use is train:
            command.add_argument("--seed", type=int, default=0, help="of the training")
            command.add_argument("--steps", type=int, help="in place of the method's own budget")
        else:
            command.add_argument("--seed", type=int, help="in place of the test's first")
            command.add_argument("--preset", help="in place of the test's")
    args = parser.parse_args()
    try:
        args.use(load_agent(args.file, args.seed if args.use is train else 0), args)
    except ArcadeError as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
