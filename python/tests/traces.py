"""How an env goes on, as hashes. The fixtures of each release were recorded with these."""

import gzip
import hashlib
import json
import pickle
import random
from collections import defaultdict
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
STEPS = 150


def unpickle(release, name):
    return pickle.loads(gzip.decompress((FIXTURES / release / f"envs/{name}.pkl.gz").read_bytes()))


class Trace:
    def __init__(self):
        self.hashes = defaultdict(hashlib.sha256)
        self.episodes = 0

    def add(self, part, *values):
        for value in values:
            self.hashes[part].update(np.asarray(value, np.float64).tobytes())

    def result(self):
        hashes = {part: sha.hexdigest()[:12] for part, sha in self.hashes.items()}
        return {"episodes": self.episodes, **hashes}


def held_actions(choices, count, steps):
    """Each is held for a while, so that the player gets somewhere."""
    draw = random.Random(1).random
    actions = [0] * count
    for _ in range(steps):
        actions = [int(draw() * choices) if draw() < 0.3 else held for held in actions]
        yield np.array(actions)


def trace_env(env, steps=STEPS):
    """Plays to the end of the episode at most."""
    trace = Trace()
    for (action,) in held_actions(env.action_space.n, 1, steps):
        trace.add("experts", env.unwrapped.expert_action())
        observation, reward, terminated, truncated, info = env.step(action)
        trace.add("observations", observation)
        trace.add("results", reward, terminated, truncated, info["score"], info.get("progress", 0))
        if terminated or truncated:
            trace.episodes += 1
            break
    return trace.result()


def trace_reset(env):
    """The start of the episodes that a reset with no seed leads to."""
    trace = Trace()
    trace.add("reset", env.reset()[0])
    return trace.result()["reset"]


def trace_vector(envs, steps=STEPS):
    trace = Trace()
    for actions in held_actions(envs.single_action_space.n, envs.num_envs, steps):
        trace.add("experts", envs.unwrapped.expert_action())
        observations, rewards, terminated, truncated, info = envs.step(actions)
        ended = terminated | truncated
        trace.add("observations", observations)
        trace.add("results", rewards, terminated, truncated)
        trace.episodes += int(ended.sum())
        if "final_obs" in info:
            trace.add("observations", *info["final_obs"][ended])
            trace.add("results", info["final_info"]["score"])
        if ended.any() and envs.metadata["autoreset_mode"].value == "Disabled":
            trace.add("observations", envs.reset(options={"reset_mask": ended})[0])
    return trace.result()


def trace_sb3(envs, steps=STEPS):
    trace = Trace()
    for actions in held_actions(envs.action_space.n, envs.num_envs, steps):
        trace.add("experts", envs.env_method("expert_action"))
        observations, rewards, ended, infos = envs.step(actions)
        trace.add("observations", observations)
        trace.add("results", rewards, ended)
        for i in np.flatnonzero(ended):
            trace.episodes += 1
            trace.add("observations", infos[i]["terminal_observation"])
            trace.add("results", infos[i]["episode"]["r"], infos[i]["episode"]["l"])
    return trace.result()


def trace_replay(env, folder):
    """What `save_replay` writes, or None if it refuses."""
    path = Path(folder, "run.json")
    try:
        env.unwrapped.save_replay(path)
    except RuntimeError as error:
        assert "reseeded" in str(error)
        return None
    replay = json.loads(path.read_text())
    played = [replay[name] for name in ("game", "preset", "seed", "actions", "checkpoints")]
    return {**replay["result"], "hash": hashlib.sha256(repr(played).encode()).hexdigest()[:12]}


def seeded_policy():
    """It depends on what it sees, on where episodes start, and on its own generator."""
    draw = random.Random(2).random

    def policy(observations, starts):
        seen = (observations.reshape(len(starts), -1) > 0).sum(axis=1)
        return (seen + starts + [int(draw() * 3) for _ in starts]) % 18

    return policy
