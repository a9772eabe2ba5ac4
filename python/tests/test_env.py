"""The single env."""

import copy
import gc
import pickle
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.utils.env_checker import check_env, data_equivalence

from gambit_arcade import GAMES, ArcadeError, register_game
from gambit_arcade.engine import find_arcade

ROOT = Path(__file__).parents[2]


def make(name, **arguments):
    return gymnasium.make(f"GambitArcade/{name}", **arguments)


def play(env, steps, seed=0):
    """What some random steps give, with a reset after each ending."""
    story = []
    for action in np.random.default_rng(seed).integers(env.action_space.n, size=steps):
        story.append(env.step(action))
        if any(story[-1][2:4]):
            story.append(env.reset())
    return tuple(story)


def check(game, preset, obs_type):
    """Rendering would start two more servers, and has a test of its own."""
    with make(f"{game}-v1", preset=preset, obs_type=obs_type) as env:
        check_env(env.unwrapped, skip_render_check=True, skip_close_check=True)


@pytest.mark.parametrize("game", GAMES)
def test_check_env_is_clean(game, arcade, request):
    presets = list(arcade("list", game)["presets"])
    cases = [(preset, kind) for preset in presets for kind in ("features", "cells", "pixels")]
    # Each case starts a server, so a quick run takes one, and each game another.
    if not request.config.getoption("--every-preset"):
        cases = [cases[-1 - 5 * GAMES.index(game) % len(cases)]]
    for preset, obs_type in cases:
        check(game, preset, obs_type)


def test_cells_and_pixels_show_the_screen():
    with make("coins-v1", obs_type="cells", render_mode="ansi") as env:
        cells, _ = env.reset(seed=1)
        lines = ["".join(map(chr, row)).rstrip() for row in cells[:, :, 0]]
        assert "\n".join(lines) == env.render()
    ((row, column),) = np.argwhere(cells[2:, :, 0] == ord("♥")) + (2, 0)
    with make("coins-v1", obs_type="pixels", pixels_per_cell=6, render_mode="rgb_array") as env:
        pixels, _ = env.reset(seed=1)
        assert np.array_equal(pixels, env.render())
    heart = pixels[12 * row : 12 * row + 12, 6 * column : 6 * column + 6].astype(int)
    assert set((heart @ (65536, 256, 1)).flat) == set(cells[row, column, 1:])


def test_the_usual_wrappers_report_the_true_score():
    env = make("bounce-v1", frame_skip=8, max_episode_steps=150)
    env = wrappers.NormalizeObservation(wrappers.RecordEpisodeStatistics(env))
    env = wrappers.FlattenObservation(wrappers.FrameStackObservation(env, 2))
    with wrappers.ClipReward(wrappers.NormalizeReward(wrappers.Autoreset(env)), -1, 1) as env:
        env.reset(seed=3)
        infos = [env.step(action)[4] for action in np.random.default_rng(0).integers(6, size=900)]
    ends = [(info["episode"]["r"], info["score"]) for info in infos if "episode" in info]
    assert len(ends) > 4 and any(score > 0 for _, score in ends)
    assert all(reported == score for reported, score in ends)


def test_a_state_holds_the_future_the_experts_memory_and_the_replay(tmp_path):
    with make("tiles-v1", frame_skip=45, sticky=0.25) as env:
        game = env.unwrapped
        env.reset(seed=5)
        while game.observe()["phase"] != "move":
            env.step(0)
        state, advice = game.clone_state(), game.expert_action()
        future = play(env, 40)
        game.restore_state(pickle.loads(pickle.dumps(state)))
        assert game.expert_action() == advice != 0
        assert data_equivalence(play(env, 40), future, exact=True)

        game.restore_state(state)
        env.step(1)
        game.save_replay(tmp_path / "run.json")
        assert subprocess.call([*find_arcade(), "replay", tmp_path / "run.json", "--verify"]) == 0
        (tmp_path / "notes.txt").write_text("mine")
        with pytest.raises(ArcadeError, match="something else"):
            game.save_replay(tmp_path / "notes.txt")

        game.restore_state(state)
        game.reseed(1)
        with pytest.raises(ArcadeError, match="reseeded"):
            game.save_replay(tmp_path / "run.json")
        assert not data_equivalence(play(env, 40), future, exact=True)

    with make("tiles-v1", frame_skip=2).unwrapped as other:
        other.restore_state(state)
        other.step(1)
        other.save_replay(tmp_path / "run.json")
        assert subprocess.call([*find_arcade(), "replay", tmp_path / "run.json", "--verify"]) == 0


def test_rules_change_at_reset_and_stay():
    with make("coins-v1", rules={"startRound": np.int64(2)}) as env:
        game = env.unwrapped
        env.reset(seed=0)
        early = game.clone_state()
        env.reset(options={"rules": {"startRound": np.int64(4)}})
        env.reset()
        assert game.observe()["round"] == 4
        with pytest.raises(ArcadeError, match="features"):
            env.reset(options={"rules": {"coinsAtOnce": 1}})
        for rules in ([("startRound", 3)], [], "hard"):
            with pytest.raises(ArcadeError, match="rules must be a dict"):
                env.reset(options={"rules": rules})
        with pytest.raises(ArcadeError, match="no option 'rule'; it takes preset, rules"):
            env.reset(options={"rule": {}})
        game.restore_state(early)
        assert game.observe()["round"] == 2


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_continues_the_game(duplicate):
    with make("oregon-v1", sticky=0.25, frame_stack=2) as env:
        env.unwrapped.note = "a user's own"
        env.action_space.seed(1)
        env.reset(seed=np.int64(4))
        play(env, 5)
        with duplicate(env) as twin:
            assert (twin.unwrapped.note, twin.spec) == ("a user's own", env.spec)
            assert (
                len({tuple(one.action_space.sample() for _ in range(20)) for one in (env, twin)})
                == 1
            )
            assert data_equivalence(play(twin, 80), play(env, 80), exact=True)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs timers and process groups")
def test_interrupts_at_any_moment_leave_the_env_sound():
    with make("gambit-v1", frame_skip=np.int32(30), render_mode=None, obs_type="cells") as env:
        first, _ = env.reset(seed=7)
        usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
        for seconds in np.linspace(0.0001, 0.005, 30):
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, seconds)
                play(env, 100_000)
            assert np.array_equal(env.reset(seed=7)[0], first)
        signal.signal(signal.SIGALRM, usual)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs process groups")
def test_the_server_outlives_a_ctrl_c():
    script = (
        "import gambit_arcade.env, os, signal\n"
        "env = gambit_arcade.env.ArcadeEnv('oregon')\n"
        "signal.signal(signal.SIGINT, lambda *_: None)\n"
        "os.killpg(0, signal.SIGINT)\n"
        "for seed in range(100): env.reset(seed=seed)\n"
    )
    assert subprocess.call([sys.executable, "-c", script], start_new_session=True) == 0


def test_wrong_arguments_are_named():
    with make("oregon-v1") as env:
        env.reset(seed=0)
        assert env.step(np.array([1]))[4] == {"score": 0, "won": False}
        for action in (3, -1, 0.5, "1", None, np.array([0, 1])):
            with pytest.raises(ArcadeError, match="from 0 to 2"):
                env.step(action)
        with pytest.raises(ArcadeError, match="the seed"):
            env.reset(seed=1.5)
    with pytest.raises(ArcadeError, match="closed"):
        env.reset()
    for arguments in (
        {"obs_type": "ram"},
        {"pixels_per_cell": 2},
        {"autoreset_mode": "soon"},
        {"render_mode": "ascii"},
    ):
        with pytest.raises(ArcadeError, match=next(iter(arguments))):
            gymnasium.make_vec("GambitArcade/oregon-v1", 2, **arguments)
    with pytest.raises(TypeError, match="frameskip"):
        make("oregon-v1", frameskip=4)
    # Were the half-made envs to fail as they are collected, pytest would report it.
    gc.collect()


def test_a_windows_path_keeps_its_backslashes(monkeypatch):
    monkeypatch.setenv("GAMBIT_ARCADE", r'"C:\Program Files\deno.exe" run \\host\a.js my\ bot')
    assert find_arcade() == [r"C:\Program Files\deno.exe", "run", r"\\host\a.js", "my bot"]


def test_a_game_from_outside_is_an_env(tmp_path):
    folder = shutil.copytree(ROOT / "examples/rain", tmp_path / "my rain")
    with gymnasium.make(register_game("rain", folder / "mod.ts")) as env:
        check_env(env.unwrapped, skip_render_check=True, skip_close_check=True)
    compact = {"reward": "progress", "feature_set": "compact"}
    with gymnasium.make("GambitArcade/rain-v1", frame_skip=4, **compact) as env:
        assert env.unwrapped.feature_names[:3] == ["x", "drops.0.present", "drops.0.dx"]
        env.reset(seed=0)
        steps = [env.step(env.unwrapped.expert_action()) for _ in range(60)]
        assert steps[-1][4]["progress"] == steps[-1][4]["score"] / 30 > 0
        assert sum(step[1] for step in steps) == pytest.approx(5 * steps[-1][4]["progress"])


def test_the_reward_and_the_features_can_be_chosen():
    with make("suite-coins-v2", reward="points", feature_set="full") as env:
        with make("coins-v1", preset="endless") as plain:
            np.testing.assert_equal(env.reset(seed=1), plain.reset(seed=1))
    for arguments, message in [
        ({"reward": "progress"}, "does not measure progress"),
        ({"feature_set": "compact"}, "has no compact features"),
        ({"reward": "score"}, "points"),
    ]:
        with pytest.raises(ArcadeError, match=message):
            make("oregon-v1", **arguments)


def test_a_video_is_recorded(tmp_path):
    pytest.importorskip("moviepy")
    env = gymnasium.make("GambitArcade/coins-v1", render_mode="rgb_array", frame_skip=4)
    with gymnasium.wrappers.RecordVideo(env, tmp_path / "videos") as env:
        env.reset(seed=0)
        for _ in range(10):
            env.step(env.unwrapped.expert_action())
    assert [video.stat().st_size > 1000 for video in tmp_path.glob("videos/*.mp4")] == [True]
