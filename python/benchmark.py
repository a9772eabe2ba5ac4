"""Times the Gymnasium envs with random actions and one worker, and prints a table.

Python waits while the arcade steps, so its share of a step is its CPU time over the clock's.
"""

import statistics
import time
from typing import Any

import gymnasium
import numpy as np

import gambit_arcade

WARM_SECONDS = 2.0
RUNS = [0.25] * 8


def measure(name: str, count: int, obs_type: str = "features") -> str:
    envs: Any = gymnasium.make_vec(f"GambitArcade/{name}", count, obs_type=obs_type, workers=1)
    envs.reset(seed=0)
    actions = np.random.default_rng(0).integers(envs.single_action_space.n, size=(997, count))
    steps, rates, shares = 0, [], []
    for seconds in [WARM_SECONDS, *RUNS]:
        began, cpu, before = time.perf_counter(), time.process_time(), steps
        while (taken := time.perf_counter() - began) < seconds:
            envs.step(actions[(steps := steps + 1) % len(actions)])
        rates.append((steps - before) * count / taken)
        shares.append((time.process_time() - cpu) / taken)
    envs.close()
    rate, share = statistics.median(rates[1:]), statistics.median(shares[1:])
    return f"| {count} {name}, {obs_type} | {rate:,.0f} steps a second | {share:.0%} in Python |"


if __name__ == "__main__":
    for count in (64, 1024):
        print(measure("bounce-v1", count), flush=True)
    for obs_type in ("features", "pixels"):
        for stage in gambit_arcade.STAGES:
            print(measure(f"suite-{stage}-v2", 256, obs_type), flush=True)
