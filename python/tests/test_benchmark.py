"""The ids of the benchmark, stacked frames, and `evaluate`."""

import json
import multiprocessing
import subprocess

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import FrameStackObservation

from gambit_arcade import STAGES, ArcadeError, combine, evaluate
from gambit_arcade.engine import find_arcade

BOUNCE = "GambitArcade/suite-bounce-v2"

BOT = """
options = {"features": True}

def reset(seed, setup):
    global step
    step = -1

def act(features):
    global step
    step += 1
    return step // 5 % 9 + 9 * (features[2] > 0)
"""


class Counting:
    """The policy of BOT, which needs a memory for each env."""

    steps = 0

    def __call__(self, observations, starts):
        self.steps = np.where(starts, 0, self.steps + 1)
        return self.steps // 5 % 9 + 9 * (observations[:, 2] > 0)


@pytest.mark.parametrize("stage", STAGES)
def test_an_id_carries_the_terms(stage):
    with gymnasium.make(f"GambitArcade/suite-{stage}-v2") as env:
        check_env(env.unwrapped, skip_render_check=True)
        assert env.action_space.n == 18 and env.metadata["render_fps"] == 15
        assert len(set(env.unwrapped.feature_names)) == env.observation_space.shape[0] < 128


def test_evaluate_equals_sim_and_the_env(tmp_path, arcade, capsys):
    (tmp_path / "bot.py").write_text(BOT)
    simulated = arcade("sim", "suite-v2", "--bot", tmp_path / "bot.py", "--episodes", 3)
    result = evaluate({stage: Counting() for stage in STAGES}, episodes=3, num_envs=2)
    assert simulated.pop("err") == ""
    assert result == {**simulated, "bot": "policy", "saw": "features"}
    assert capsys.readouterr().err.splitlines() == [f"{stage}: 3 of 3 episodes" for stage in STAGES]

    with gymnasium.make(BOUNCE) as env:
        (features, info), policy, rewards = env.reset(seed=1_000_002), Counting(), []
        for step in range(10_000):
            features, reward, ended, _, info = env.step(policy(features[None], not step)[0])
            rewards.append(reward)
            if ended:
                break
    bounce = result["stages"][0]
    assert (info["score"], info["progress"]) == (bounce["scores"][2], bounce["progress"][2])
    assert sum(rewards) == pytest.approx(5 * info["progress"] - 4 * 0.5)


@pytest.mark.parametrize(
    ("arguments", "shape"),
    [
        ({"obs_type": "cells"}, (2, 23, 80, 3)),
        ({"obs_type": "pixels", "pixels_per_cell": 2, "frame_stack": 3}, (2, 3, 92, 160, 3)),
    ],
)
def test_a_policy_sees_what_the_env_shows(arguments, shape):
    seen = []
    result = evaluate(
        lambda observations, _: seen.append(observations) or np.array([10, 11]),
        episodes=2,
        stage="bounce",
        **arguments,
    )
    assert (seen[0].shape, result["saw"]) == (shape, arguments["obs_type"])
    with gymnasium.make(BOUNCE, **arguments) as env:
        expected = [env.reset(seed=1_000_001)[0], *(env.step(11)[0] for _ in range(5))]
    np.testing.assert_equal([batch[1] for batch in seen[:6]], expected)


def test_each_stage_has_a_stack_of_its_own():
    shapes = set()
    evaluate(lambda seen, _: shapes.add(seen.shape) or [0], episodes=1, frame_stack=2)
    assert shapes == {(1, 2, count) for count in (41, 108, 77, 96, 71)}


def test_a_run_that_fails_is_resumed_but_not_by_another_policy(tmp_path):
    log, terms = tmp_path / "log.jsonl", {"episodes": 4, "num_envs": 1, "stage": "bounce"}
    begun, counting = [], Counting()

    def failing(observations, starts):
        begun.extend(starts.nonzero()[0])
        return 1 / 0 if len(begun) == 3 else counting(observations, starts)

    with pytest.raises(ZeroDivisionError):
        evaluate(failing, out=log, record=tmp_path, **terms)
    assert [json.loads(line)["seed"] for line in log.read_text().splitlines()] == [10**6, 10**6 + 1]
    with pytest.raises(ArcadeError, match="no longer plays bounce"):
        evaluate(lambda *_: [9], out=log, resume=True, **terms)
    with pytest.raises(ArcadeError, match="differ from those"):
        evaluate(Counting(), "cells", out=log, resume=True, **terms)
    with pytest.raises(ArcadeError, match="differ from those"):
        evaluate(Counting(), preset="easy", out=log, resume=True, **terms)
    resumed = evaluate(Counting(), out=log, resume=True, **terms)
    assert resumed == evaluate(Counting(), **terms)
    replay = tmp_path / "bounce-1000001.json"
    assert json.loads(replay.read_text())["result"]["ticks"] == resumed["stages"][0]["ticks"][1]
    subprocess.run([*find_arcade(), "replay", replay, "--verify"], check=True)


def test_a_policy_that_does_not_repeat_itself_is_resumed_only_by_force(tmp_path):
    random, terms = np.random.default_rng(0), {"stage": "bounce", "out": tmp_path / "log"}

    def policy(observations, _):
        return random.integers(18, size=len(observations))

    first = evaluate(policy, episodes=2, **terms)["stages"][0]["ticks"]
    with pytest.raises(ArcadeError, match="does not repeat itself.*force=True"):
        evaluate(policy, episodes=3, resume=True, **terms)
    forced = evaluate(policy, episodes=3, resume=True, force=True, **terms)
    assert forced["stages"][0]["ticks"][:2] == first


def test_only_the_test_is_standard_in_a_result_and_in_its_log(tmp_path):
    def run(**arguments):
        log = tmp_path / "log"
        result = evaluate(lambda seen, _: np.zeros(len(seen), int), out=log, **arguments)
        report = subprocess.check_output([*find_arcade(), "report", log, "--json"])
        logged = json.loads(report.splitlines()[0])
        assert (logged["figure"], logged["standard"]) == (result["figure"], result["standard"])
        return result

    assert run(frame_stack=2)["standard"]
    other = run(seed=5, preset="hard", stage="boss", episodes=2)
    with gymnasium.make("GambitArcade/suite-boss-v2", preset="hard") as env:
        env.reset(seed=6)
        while not any((step := env.step(0))[2:4]):
            pass
    assert other["stages"][0]["progress"][1] == step[4]["progress"]
    assert (other["seed"], other["preset"], other["standard"]) == (5, "hard", False)
    with pytest.raises(ArcadeError, match='"seed" is 5'):
        combine([other, other | {"seed": 1_000_000}])


def test_mistakes_are_named():
    for policy, arguments, message in [
        ({"boss": Counting()}, {}, "no policy for bounce"),
        (Counting(), {"stage": "oregon"}, "stage must be one of"),
        (None, {}, "a policy is a function"),
        (lambda *_: 3, {}, r"shape \(100,\)"),
        (lambda seen, _: (np.zeros(len(seen), int), None), {}, "one array"),
        (lambda *_: [18], {"episodes": 1}, "from 0 to 17"),
        (Counting(), {"resume": True}, "needs --out"),
    ]:
        with pytest.raises(ArcadeError, match=message):
            evaluate(policy, **arguments)


def test_runs_are_combined():
    runs = [evaluate(lambda *_, a=a: [a, a], episodes=2, stage="boss") for a in (0, 1, 2)]
    combined = combine({"losses": [float("nan")] * 9000, **run} for run in runs)
    figures = [run["figure"] for run in runs]
    assert combined["stages"][0]["runs"] == pytest.approx(figures)
    assert combined["figure"] == pytest.approx(np.mean(figures))
    with pytest.raises(ArcadeError, match="needs 2 or more"):
        combine(runs[:1])


@pytest.mark.parametrize("mode", AutoresetMode)
def test_frames_are_stacked_as_gymnasium_stacks_them(mode):
    name, terms = "GambitArcade/suite-boss-v2", {"max_ticks": 30}
    ours = gymnasium.make_vec(name, 3, autoreset_mode=mode, frame_stack=3, workers=2, **terms)
    stack = [lambda env: FrameStackObservation(env, 3)]
    theirs = gymnasium.make_vec(name, 3, "sync", {"autoreset_mode": mode}, stack, **terms)
    assert ours.observation_space == theirs.observation_space
    np.testing.assert_equal(ours.reset(seed=[1, 2, 3]), theirs.reset(seed=[1, 2, 3]))
    mask = np.array([False, True, False])
    for step, actions in enumerate(np.random.default_rng(0).integers(18, size=(30, 3))):
        own, expected = ours.step(actions), theirs.step(actions)
        finals = [list(info.pop("final_obs", [])) for info in (own[4], expected[4])]
        np.testing.assert_equal(*finals)
        np.testing.assert_equal((own[0], own[4]), (expected[0], expected[4]))
        if step == 2 or (mode == AutoresetMode.DISABLED and own[3].any()):
            mask = mask if step == 2 else own[3]
            seen = [envs.reset(options={"reset_mask": mask})[0] for envs in (ours, theirs)]
            np.testing.assert_equal(*seen)
    ours.close()
    theirs.close()


def test_a_state_brings_its_frames():
    with gymnasium.make(BOUNCE, frame_stack=2) as env:
        env.reset(seed=0)
        seen, state = env.step(10)[0], env.unwrapped.clone_state()
        after = env.step(2)[0]
        np.testing.assert_equal(env.unwrapped.restore_state(state), seen)
        np.testing.assert_equal(env.step(2)[0], after)


INHERITED = []


def step_inherited(action):
    return INHERITED[0].step(action)[0]


def step_given(env):
    return env.step(1)[0]


def test_a_forked_child_cannot_move_its_parents_game():
    with gymnasium.make(BOUNCE) as env:
        INHERITED[:] = [env]
        env.reset(seed=0)
        before = env.unwrapped.clone_state()
        with multiprocessing.get_context("fork").Pool(1) as pool:
            with pytest.raises(ArcadeError, match="made before a fork"):
                pool.apply(step_inherited, [1])
            copied = pool.apply(step_given, [env])
        assert env.unwrapped.clone_state() == before
        np.testing.assert_equal(env.step(1)[0], copied)
