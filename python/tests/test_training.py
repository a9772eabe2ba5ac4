"""What needs Stable-Baselines3. Without it, these are skipped."""

import json
import pickle
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from traces import trace_sb3

from gambit_arcade import ArcadeError
from gambit_arcade.env import State
from gambit_arcade.policy import save_bot

sb3 = pytest.importorskip("stable_baselines3")

from stable_baselines3.common.evaluation import evaluate_policy  # noqa: E402
from stable_baselines3.common.monitor import Monitor  # noqa: E402
from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize  # noqa: E402
from torch import manual_seed, nn, tensor  # noqa: E402

from gambit_arcade.sb3 import ArcadeVecEnv  # noqa: E402


@pytest.mark.parametrize("env_id", ["oregon-v1", "suite-bounce-v2"])
def test_the_adapter_does_what_a_dummy_vec_env_of_monitors_does(env_id):
    name, terms = f"GambitArcade/{env_id}", {"max_episode_steps": 20}
    ours = ArcadeVecEnv(name, 3, **terms)
    ours.seed(1)
    ours.reset()
    theirs = DummyVecEnv([lambda: Monitor(gymnasium.make(name, **terms))] * 3)
    theirs.reset()
    # The adapter draws its envs' seeds from the one that it is given.
    for env, seed in zip(theirs.envs, ours.envs._pool.save(), strict=True):
        env.unwrapped.restore_state(State(seed))
    episodes = 0
    for actions in np.random.default_rng(0).integers(3, size=(45, 3)):
        own, expected = ours.step(actions), theirs.step(actions)
        for info in (*own[3], *expected[3]):
            info.pop("is_success", None)
            info.setdefault("TimeLimit.truncated", False)
            if "episode" in info:
                episodes += 1
                info["episode"] |= {"t": 0, "r": round(info["episode"]["r"], 4)}
        np.testing.assert_equal(own, expected)
    assert episodes >= 12
    ours.close()
    theirs.close()


def test_a_pickle_goes_on_with_the_episodes_that_it_is_counting():
    envs = ArcadeVecEnv("GambitArcade/oregon-v1", 2)
    envs.seed(0)
    envs.reset()
    trace_sb3(envs, 10)
    twin = pickle.loads(pickle.dumps(envs))
    expected = trace_sb3(envs)
    assert trace_sb3(twin) == expected and expected["episodes"] > 0
    envs.close()
    twin.close()


def test_evaluate_policy_gives_the_points_under_vec_normalize():
    means = []
    for wrap in (lambda envs: envs, lambda envs: VecNormalize(envs, norm_obs=False)):
        envs = wrap(ArcadeVecEnv("GambitArcade/showdown-v1", 2, frame_skip=4))
        envs.seed(0)
        firing = SimpleNamespace(predict=lambda seen, **_: (np.full(len(seen), 9), None))
        means.append(evaluate_policy(firing, envs, 2)[0])
        envs.close()
    assert means[0] == means[1] > 100


def test_each_env_gets_its_own_options_and_indices_pick_envs():
    envs = ArcadeVecEnv("GambitArcade/suite-coins-v2", 3)
    envs.set_options([{}, {"rules": {"startRound": 3}}, {"preset": "easy"}])
    envs.reset()
    seen = envs.env_method("observe")
    assert [(one["round"], one["lives"]) for one in seen] == [(1, 3), (3, 3), (1, 0)]
    assert [info["progress"] for info in envs.reset_infos] == [0, 2, 0]
    assert envs.get_attr("action_space", 1) == [envs.action_space]
    assert envs.env_method("observe", indices=[2, 1]) == [seen[2], seen[1]]
    with pytest.raises(ArcadeError, match="no arguments"):
        envs.env_method("observe", 1)
    envs.close()


@pytest.mark.parametrize("method", ["ppo", "recurrent", "dagger", "gru", "cnn"])
def test_a_baseline_keeps_its_best_checkpoint_which_scores_the_same_again(
    method, monkeypatch, tmp_path
):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "baselines")
    import methods
    import train

    whole = methods.METHODS[method]
    if isinstance(whole.learner, partial):
        brief = partial(whole.learner.func, whole.learner.args[0], 30)
        monkeypatch.setitem(methods.METHODS, method, whole._replace(learner=brief))
    monkeypatch.setattr(methods, "evaluate", partial(methods.evaluate, episodes=2))
    monkeypatch.setitem(train.VALIDATION, "episodes", 2)
    monkeypatch.setattr("history.CHECKPOINTS", 2)
    monkeypatch.setattr("dagger.ENVS", 2)
    train.run(methods.Agent(method, "bounce", 0), 0, 2000, tmp_path / "run.json")
    result = json.loads((tmp_path / "run.json").read_text())
    training = result.pop("training")
    validation = dict(training["validation"])
    assert result["saw"] == ("pixels" if method == "cnn" else "features")
    assert list(validation) == [1000, 2000]
    assert validation[training["chosen"]] == max(validation.values())
    agent = methods.load_agent(tmp_path / "run.pt", 1)
    agent.learner.envs.close()
    assert agent.score() == result
    with pytest.raises(ArcadeError, match="is not a policy"):
        methods.load_agent(tmp_path / "run.json", 0)


def test_a_cnn_policy_takes_the_pixels():
    envs = ArcadeVecEnv("GambitArcade/boss-v1", 2, obs_type="pixels", max_episode_steps=5)
    model = sb3.PPO("CnnPolicy", envs, n_steps=8, batch_size=16, n_epochs=1).learn(16)
    assert [episode["l"] for episode in model.ep_info_buffer] == [5, 5]
    envs.close()


def test_a_saved_policy_plays_as_its_network_does(tmp_path, arcade):
    manual_seed(0)
    with gymnasium.make("GambitArcade/showdown-v1", frame_skip=4) as env:
        layers = [nn.Linear(env.observation_space.shape[0], 9), nn.Tanh(), nn.Linear(9, 9)]
        policy = nn.Sequential(*layers, nn.ReLU(), nn.Linear(9, 18, bias=True)).double()
        policy[-1].bias.data[9:] += 1
        (features, info), ended, ticks = env.reset(seed=3), False, 0
        while not ended:
            features, _, ended, _, info = env.step(policy(tensor(features).double()).argmax())
            ticks += 4
    save_bot(tmp_path / "bot.js", policy, frame_skip=4, greedy=True)
    run = arcade("sim", "showdown", "--bot", tmp_path / "bot.js", "--seed", 3, "--episodes", 1)
    assert run["meanScore"] == info["score"] > 0
    assert ticks - 4 < run["ticks"] <= ticks
