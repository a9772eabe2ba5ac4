"""Times the Gymnasium envs with random actions, in a few seconds for each row.

    python python/benchmark.py [--against CHECKOUT] [WORD...]

A word picks the rows that contain it. With `--against`, another checkout takes its turn after each
run of this one, since a machine's speed drifts. Each figure is the median of many short runs.
"""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

RUNS = 9
RUN_SECONDS = 0.1
WARM_SECONDS = 0.7
PERMISSIONS = ["--allow-read", "--allow-write", "--allow-env", "--allow-run"]


class Row(NamedTuple):
    env: str
    #: 0 for a single env.
    size: int
    arguments: dict[str, Any] = {}
    only_makes: bool = False


ROWS = {
    "One bounce env": Row("bounce-v1", 0),
    "64 bounce envs": Row("bounce-v1", 64),
    "1,024 bounce envs": Row("bounce-v1", 1024),
    "1,024 boss envs": Row("boss-v1", 1024),
    "1,024 boss envs, two workers": Row("boss-v1", 1024, {"workers": 2}),
    "64 boss envs, pixels": Row("boss-v1", 64, {"obs_type": "pixels"}),
    "Making 4,096 gambit envs": Row("gambit-v1", 4096, only_makes=True),
}
#: For a row that an older checkout lacks: the row that it runs instead.
OLDER = {}
for stage in ("bounce", "tiles", "coins", "boss", "showdown"):
    OLDER[f"256 {stage} envs, -v2"] = older = f"256 {stage} envs, -v1, endless"
    ROWS[older] = Row(f"{stage}-v1", 256, {"preset": "endless", "frame_skip": 4})
    ROWS[f"256 {stage} envs, -v2"] = Row(f"suite-{stage}-v2", 256)


def measure(row: Row) -> Iterator[str]:
    """The figure of each run in turn. This runs in a process that imports a checkout's package."""
    import gymnasium
    import numpy as np

    name = f"gambit_arcade:GambitArcade/{row.env}"
    began = time.perf_counter()
    env: Any = (
        gymnasium.make_vec(name, row.size, **row.arguments) if row.size else gymnasium.make(name)
    )
    env.reset(seed=0)
    if row.only_makes:
        import resource

        seconds = time.perf_counter() - began
        env.close()
        unit = 1e6 if sys.platform == "darwin" else 1e3
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / unit
        yield f"{seconds:.1f} s, {peak:.0f} MB"
    choices = len(env.unwrapped.action_names)
    actions = np.random.default_rng(0).integers(choices, size=(997, row.size) if row.size else 997)
    steps = 0
    for seconds in [WARM_SECONDS] + [RUN_SECONDS] * RUNS:
        began, before = time.perf_counter(), steps
        while (taken := time.perf_counter() - began) < seconds:
            _, _, terminated, truncated, _ = env.step(actions[(steps := steps + 1) % len(actions)])
            if not row.size and (terminated or truncated):
                env.reset()
        yield str((steps - before) * max(1, row.size) / taken)


def start(checkout: Path, title: str) -> "subprocess.Popen[str]":
    arcade = shlex.join(["deno", "run", "--quiet", *PERMISSIONS, str(checkout / "main.ts")])
    settings = {"PYTHONPATH": str(checkout / "python"), "GAMBIT_ARCADE": arcade}
    # Run by its path, this script would import the package that lies beside it.
    script = f"import runpy; runpy.run_path({__file__!r})['answer']({title!r})"
    command = [sys.executable, "-B", "-c", script]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=os.environ | settings, text=True)


def answer(title: str) -> None:
    for _, figure in zip(sys.stdin, measure(ROWS[title]), strict=False):
        print(figure, flush=True)


def run(process: "subprocess.Popen[str]") -> str:
    assert process.stdin and process.stdout
    print(file=process.stdin, flush=True)
    return str(process.stdout.readline()).strip() or sys.exit("the run failed")


def compare(title: str, checkouts: list[Path]) -> list[str]:
    with ExitStack() as stack:
        turns = zip(checkouts, (title, OLDER.get(title, title)), strict=False)
        processes = [stack.enter_context(start(*turn)) for turn in turns]
        first = [run(process) for process in processes]
        if ROWS[title].only_makes:
            return first
        runs = [[float(run(process)) for process in processes] for _ in range(RUNS)]
    cells = [f"{statistics.median(rates):,.0f} a second" for rates in zip(*runs, strict=True)]
    if len(checkouts) == 2:
        cells.append(f"{statistics.median(ours / theirs for ours, theirs in runs):.2f}×")
    return cells


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Times the Gymnasium envs.")
    parser.add_argument("words", nargs="*")
    parser.add_argument("--against", type=Path, help="another checkout, of release 1.1 or later")
    args = parser.parse_args()
    for title in ROWS:
        if all(word in title for word in args.words):
            others = [args.against.resolve()] if args.against else []
            cells = compare(title, [Path(__file__).resolve().parents[1], *others])
            print(f"| {title} | {' | '.join(cells)} |", flush=True)
