"""What earlier releases stored opens, and goes on as it did in them."""

import json

import gymnasium
import pytest
from traces import (
    FIXTURES,
    ROOT,
    Trace,
    seeded_policy,
    trace_env,
    trace_replay,
    trace_reset,
    trace_sb3,
    trace_vector,
    unpickle,
)

from gambit_arcade import evaluate

RELEASES = ["1.2"]


def read(path):
    return json.loads((FIXTURES / path).read_text())


def stored(kind):
    cases = [
        pytest.param(release, name, expected, id=f"{release}-{name}")
        for release in RELEASES
        for name, expected in read(f"{release}/envs/expected.json").items()
        if expected.pop("kind") == kind and "v0" not in name
    ]
    return pytest.mark.parametrize(("release", "name", "expected"), cases)


def hash_of(observation):
    trace = Trace()
    trace.add("observation", observation)
    return trace.result()["observation"]


@pytest.fixture(autouse=True)
def in_the_root(monkeypatch):
    """A pickle names its game from outside by a path from there."""
    monkeypatch.chdir(ROOT)


@stored("env")
def test_an_env_goes_on(release, name, expected, tmp_path):
    with unpickle(release, name) as env:
        assert trace_replay(env, tmp_path) == expected["replay"]
        assert trace_env(env) == expected["trace"]
        assert trace_replay(env, tmp_path) == expected["laterReplay"]
        if "reset" in expected:
            assert trace_reset(env) == expected["reset"]


@stored("state")
def test_a_state_is_restored(release, name, expected, tmp_path):
    with gymnasium.make(f"GambitArcade/{expected['id']}", **expected["arguments"]).unwrapped as env:
        assert hash_of(env.restore_state(unpickle(release, name))) == expected["restored"]
        assert trace_replay(env, tmp_path) == expected["replay"]
        assert trace_env(env) == expected["trace"]
        assert trace_reset(env) == expected["reset"]


@stored("vector")
def test_a_vector_env_goes_on(release, name, expected):
    envs = unpickle(release, name)
    assert trace_vector(envs) == expected["trace"]
    if "reset" in expected:
        assert trace_reset(envs) == expected["reset"]
    envs.close()


@stored("sb3")
def test_an_env_for_stable_baselines_goes_on(release, name, expected):
    pytest.importorskip("stable_baselines3")
    envs = unpickle(release, name)
    assert trace_sb3(envs) == expected["trace"]
    envs.close()


@stored("unused")
def test_an_env_that_was_never_reset_can_begin(release, name, expected):
    with unpickle(release, name) as env, gymnasium.make("GambitArcade/asteroids-v1") as fresh:
        assert (env.reset(seed=1)[0] == fresh.reset(seed=1)[0]).all()


@pytest.mark.parametrize(("name", "expected"), read("1.2/benchmark/observations.json").items())
def test_the_ids_of_the_benchmark_give_the_same_observations(name, expected):
    stage, obs_type = name.split()
    envs = gymnasium.make_vec(f"GambitArcade/{stage}", 2, obs_type=obs_type)
    first, steps = hash_of(envs.reset(seed=[1, 1_000_000])[0]), expected["steps"]
    assert {"steps": steps, "first": first, **trace_vector(envs, steps)} == expected
    envs.close()


def cut_to(old, now):
    """`now`, without the fields that `old` lacks at any depth."""
    if isinstance(old, dict):
        return {name: cut_to(value, now.get(name)) for name, value in old.items()}
    if isinstance(old, list):
        return [cut_to(*pair) for pair in zip(old, now, strict=True)]
    return now


def test_evaluate_gives_the_same_log_and_result_and_resumes_the_old_log(tmp_path):
    def run(**more):
        policy = seeded_policy()
        return evaluate(policy, episodes=3, num_envs=2, frame_stack=2, out=log, quiet=True, **more)

    def episodes(path):
        return [json.loads(line) for line in path.read_text().splitlines()]

    log, old_log = tmp_path / "log.jsonl", FIXTURES / "1.2/benchmark/evaluate.jsonl"
    old = read("1.2/benchmark/evaluate.json")
    assert cut_to(old, run()) == old
    assert cut_to(episodes(old_log), episodes(log)) == episodes(old_log)
    log.write_bytes(old_log.read_bytes())
    assert cut_to(old, run(resume=True)) == old
    assert log.read_bytes() == old_log.read_bytes()
