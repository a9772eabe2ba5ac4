"""What needs Stable-Baselines3 and MoviePy. Without them, these are skipped."""

import gymnasium
import numpy as np
import pytest

from gambit_arcade.policy import save_bot

sb3 = pytest.importorskip("stable_baselines3")

from stable_baselines3.common.vec_env import VecMonitor  # noqa: E402
from torch import manual_seed, nn, tensor  # noqa: E402

from gambit_arcade.sb3 import ArcadeVecEnv  # noqa: E402


def test_the_adapter_reports_episodes_as_a_monitor_does():
    stories = []
    for wrap in (lambda envs: envs, VecMonitor):
        envs = wrap(ArcadeVecEnv("GambitArcade/oregon-v1", 4))
        envs.seed(1)
        envs.reset()
        infos = [info for _ in range(50) for info in envs.step(np.zeros(4, int))[3] if info]
        stories.append([(info["episode"]["r"], info["episode"]["l"]) for info in infos])
        assert len(envs.env_method("expert_action")) == 4
        envs.close()
    assert stories[0] == stories[1] != []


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
        (features, info), ended = env.reset(seed=3), False
        while not ended:
            features, _, ended, _, info = env.step(policy(tensor(features).double()).argmax())
        ticks = len(env.unwrapped.clone_state().actions) * 4
    save_bot(tmp_path / "bot.js", policy, frame_skip=4, greedy=True)
    run = arcade("sim", "showdown", "--bot", tmp_path / "bot.js", "--seed", 3, "--episodes", 1)
    assert run["meanScore"] == info["score"] > 0
    assert ticks - 4 < run["ticks"] <= ticks


def test_a_video_is_recorded(tmp_path):
    pytest.importorskip("moviepy")
    env = gymnasium.make("GambitArcade/coins-v1", render_mode="rgb_array", frame_skip=4)
    with gymnasium.wrappers.RecordVideo(env, tmp_path / "videos") as env:
        env.reset(seed=0)
        for _ in range(10):
            env.step(env.unwrapped.expert_action())
    assert [video.stat().st_size > 1000 for video in tmp_path.glob("videos/*.mp4")] == [True]
