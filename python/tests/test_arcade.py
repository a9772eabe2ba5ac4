import json
import pickle
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from gambit_arcade import GAMES, ArcadeError

ROOT = Path(__file__).parents[2]


def test_every_game_is_registered(arcade):
    assert [game["id"] for game in arcade("list")["games"]] == list(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_check_env_passes_with_no_warning(game):
    with gymnasium.make(f"GambitArcade/{game}-v0") as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_episode_gives_the_typescript_result(game):
    replay = json.loads((ROOT / f"tests/fixtures/{game}.json").read_text())
    with gymnasium.make(f"GambitArcade/{game}-v0", rules=replay["rules"]) as env:
        env.reset(seed=replay["seed"])
        names = env.unwrapped.action_names
        actions = [names.index(name) for name, ticks in replay["actions"] for _ in range(ticks)]
        total = 0
        for action in actions:
            _, reward, terminated, _, info = env.step(action)
            total += reward
    result = replay["result"]
    assert (terminated, total, info["won"]) == (True, result["score"], result["outcome"] == "won")


def test_the_vector_env_is_gymnasiums_own_over_single_envs_until_each_ends():
    name = "GambitArcade/oregon-v0"
    ours = gymnasium.make_vec(name, 3)
    theirs = gymnasium.make_vec(name, 3, "sync", {"autoreset_mode": "SameStep"})
    assert np.array_equal(ours.reset(seed=4)[0], theirs.reset(seed=4)[0])
    info = {}
    while not info:
        _, rewards, terminated, _, info = ours.step(np.array([0, 0, 1]))
        _, their_rewards, their_terminated, _, their_info = theirs.step(np.array([0, 0, 1]))
        assert np.array_equal(rewards, their_rewards)
        assert np.array_equal(terminated, their_terminated)
    ended = np.flatnonzero(info["_final_obs"])[0]
    assert np.array_equal(info["final_obs"][ended], their_info["final_obs"][ended])
    assert info["final_info"]["score"][ended] == their_info["final_info"]["score"][ended]
    for actions in ([0, 0, 3], [0, 0, 256], [0.5, 0, 0], [0]):
        with pytest.raises(ArcadeError, match="action"):
            ours.step(np.array(actions))
    assert ours.step(np.array([0, 0, 0]))[0] in ours.observation_space
    ours.close()
    theirs.close()


def test_envs_work_inside_other_processes_and_can_be_pickled():
    spread = gymnasium.make_vec("GambitArcade/coins-v0", 2, "async", {"context": "spawn"})
    with gymnasium.make("GambitArcade/coins-v0") as env, pickle.loads(pickle.dumps(env)) as copy:
        assert np.array_equal(spread.reset(seed=1)[0][1], copy.reset(seed=2)[0])
    spread.close()


def test_a_wrong_rule_or_a_missing_arcade_is_named(monkeypatch):
    with pytest.raises(ArcadeError, match='did you mean "paddleWidth"'):
        gymnasium.make("GambitArcade/bounce-v0", rules={"padleWidth": 3})
    monkeypatch.delenv("GAMBIT_ARCADE", raising=False)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ArcadeError, match="set GAMBIT_ARCADE"):
        gymnasium.make("GambitArcade/bounce-v0")


def test_the_first_bot_plays_alike_in_both_languages(arcade):
    flags = ["--episodes", 2, "--max-ticks", 3000]
    python, typescript = (
        arcade("sim", "bounce", "--bot", ROOT / f"examples/first_bot.{ending}", *flags)
        for ending in ("py", "ts")
    )
    assert python["meanScore"] > 0
    assert python["digest"] == typescript["digest"]


def test_a_bot_may_print_and_ask_for_features(tmp_path, arcade):
    (tmp_path / "my bot.py").write_text(
        "import numpy\n"
        "options = {'features': True, 'frame_skip': 2}\n"
        "def act(features):\n"
        "    print(len(features))\n"
        "    return numpy.int64(0)\n"
    )
    run = arcade("sim", "oregon", "--bot", tmp_path / "my bot.py", "--episodes", 1)
    assert (run["failed"], run["err"]) == (0, "7\n" * ((run["ticks"] + 1) // 2))


def test_run_bot_and_the_module_play_as_the_arcade_plays_the_file(arcade, tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(
        "from gambit_arcade import run_bot\n"
        "def act(seen): return 'travel'\n"
        "if __name__ == '__main__': run_bot(act)\n"
    )
    python = f'exec:"{sys.executable}"'
    runs = [
        arcade("sim", "oregon", "--bot", name, "--episodes", 2)
        for name in (bot, f'{python} "{bot}"', f'{python} -m gambit_arcade "{bot}"')
    ]
    assert {(run["failed"], run["digest"]) for run in runs} == {(0, runs[0]["digest"])}
