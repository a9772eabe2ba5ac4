"""Prints how many steps a second 64 `bounce` envs take from Python, with random actions."""

import time

import gymnasium
import numpy as np

import gambit_arcade  # noqa: F401

ENVS = 64
BATCHES = 20_000

envs = gymnasium.make_vec("GambitArcade/bounce-v0", ENVS)
envs.reset(seed=0)
actions = np.random.default_rng(0).integers(6, size=(BATCHES, ENVS))
for _ in range(3):
    began = time.perf_counter()
    for batch in actions:
        envs.step(batch)
    print(f"{ENVS * BATCHES / (time.perf_counter() - began):,.0f} steps a second")
envs.close()
