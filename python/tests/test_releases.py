"""What earlier releases stored opens, and goes on as it did in them."""

import json
import pickle
import pickletools
import shutil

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

from gambit_arcade import ArcadeError, evaluate
from gambit_arcade.env import ArcadeEnv

RELEASES = ["1.1", "1.2"]


def read(path):
    return json.loads((FIXTURES / path).read_text())


def stored(kind):
    cases = [
        pytest.param(release, name, expected, id=f"{release}-{name}")
        for release in RELEASES
        for name, expected in read(f"{release}/envs/expected.json").items()
        if expected.pop("kind") == kind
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
        assert env.reset()[0] in env.observation_space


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
    assert envs.reset()[0] in envs.observation_space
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


@pytest.mark.parametrize(
    ("name", "cause"), [("vector", "no actions"), ("coins-reseeded", "reseeded")]
)
def test_what_cannot_be_rebuilt_is_refused_by_its_release(name, cause):
    with pytest.raises(ArcadeError, match=rf"release 1\.1.*{cause}"):
        unpickle("1.1", name)


def test_a_reseeded_state_of_release_1_1_is_refused_and_the_env_goes_on():
    with ArcadeEnv("boss", frame_skip=4) as env:
        env.reset(seed=3)
        before = env.clone_state()
        with pytest.raises(ArcadeError, match=r"release 1\.1.*reseeded"):
            env.restore_state(unpickle("1.1", "state-reseeded"))
        assert env.clone_state() == before


@pytest.mark.parametrize("release", RELEASES)
def test_a_state_opens_in_an_env_with_another_frame_skip(release, tmp_path):
    expected = read(f"{release}/envs/expected.json")["state-tiles-after-flash"]
    with ArcadeEnv("tiles", frame_skip=7, sticky=0.5) as env:
        state = pickle.loads(pickle.dumps(unpickle(release, "state-tiles-after-flash")))
        assert hash_of(env.restore_state(state)) == expected["restored"]
        assert trace_replay(env, tmp_path) == expected["replay"]


def test_an_env_of_release_1_0_opens_from_its_arguments():
    env = ArcadeEnv.__new__(ArcadeEnv)
    arguments = ("coins", "classic", {"startRound": 2}, 4, None, None, "ansi")
    env.__setstate__({"_ezpickle_args": arguments, "_ezpickle_kwargs": {}})
    with env, ArcadeEnv(*arguments) as fresh:
        env.reset(seed=1), fresh.reset(seed=1)
        assert (trace_env(env), env.render()) == (trace_env(fresh), fresh.render())


def test_a_pickle_names_only_public_classes_and_a_newer_one_is_refused(monkeypatch):
    envs = gymnasium.make_vec("GambitArcade/oregon-v1", 1, frame_stack=2)
    with ArcadeEnv("oregon", frame_stack=2) as env:
        env.reset(seed=0)
        pickled = pickle.dumps([env, env.clone_state(), envs], protocol=2)
        monkeypatch.setattr("gambit_arcade.stored.VERSION", 2)
        monkeypatch.setattr("gambit_arcade.stored.__version__", "3.1.0")
        newer = pickle.dumps(env)
    monkeypatch.undo()
    envs.close()
    words = {str(word) for _, word, _ in pickletools.genops(pickled)}
    assert {word for word in words if word.startswith("gambit_arcade") and " " in word} == {
        "gambit_arcade.env ArcadeEnv",
        "gambit_arcade.env State",
        "gambit_arcade.vector ArcadeVectorEnv",
    }
    assert not words & {"_pool", "_stack", "_started", "_ended"}
    with pytest.raises(ArcadeError, match=r"release 3\.1\.0; upgrade"):
        pickle.loads(newer)


def test_a_pickle_of_a_game_that_has_been_edited_is_refused_by_its_release(tmp_path):
    game = shutil.copytree(FIXTURES / "1.1/examples/rain", tmp_path / "rain")
    with ArcadeEnv(str(game / "mod.ts")) as env:
        env.reset(seed=0)
        pickled = pickle.dumps(env)
    # The world keeps its size, and only the order of its fields changes.
    scene = game / "scene.ts"
    scene.write_text(scene.read_text().replace("one(Timer)", "one(Health, Timer)"))
    with pytest.raises(ArcadeError, match=r"release \d.*rain has changed"):
        pickle.loads(pickled)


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
