import json
import pickle
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from gambit_arcade import GAMES, STAGES, ArcadeError, __version__

ROOT = Path(__file__).parents[2]


def test_every_game_is_registered(arcade):
    assert [game["id"] for game in arcade("list")["games"]] == list(GAMES)


def test_each_game_and_stage_has_one_id():
    ids = [f"{game}-v1" for game in GAMES] + [f"suite-{stage}-v2" for stage in STAGES]
    own = [spec for spec in gymnasium.registry.values() if spec.namespace == "GambitArcade"]
    assert [spec.id for spec in own[: len(ids)]] == [f"GambitArcade/{name}" for name in ids]


def test_the_package_and_its_engine_are_one_release():
    assert f'version = "{__version__}"' in (ROOT / "python/pyproject.toml").read_text()
    assert json.loads((ROOT / "package.json").read_text())["version"] == __version__


def test_check_env_passes_with_rendering_and_closing():
    with gymnasium.make("GambitArcade/coins-v1") as env:
        check_env(env.unwrapped)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_episode_gives_the_typescript_result(game):
    replay = json.loads((ROOT / f"tests/fixtures/{game}.json").read_text())
    with gymnasium.make(f"GambitArcade/{game}-v1", rules=replay["rules"]) as env:
        env.reset(seed=replay["seed"])
        names = env.unwrapped.action_names
        actions = [names.index(name) for name, ticks in replay["actions"] for _ in range(ticks)]
        total = 0
        for action in actions:
            _, reward, terminated, _, info = env.step(action)
            total += reward
    result = replay["result"]
    assert (terminated, total, info["won"]) == (True, result["score"], result["outcome"] == "won")


def test_envs_work_inside_other_processes_and_can_be_pickled():
    spread = gymnasium.make_vec("GambitArcade/coins-v1", 2, "async", {"context": "spawn"})
    with gymnasium.make("GambitArcade/coins-v1") as env, pickle.loads(pickle.dumps(env)) as copy:
        assert np.array_equal(spread.reset(seed=1)[0][1], copy.reset(seed=2)[0])
    spread.close()


def test_a_wrong_rule_or_a_missing_arcade_is_named(monkeypatch):
    with pytest.raises(ArcadeError, match='did you mean "paddleWidth"'):
        gymnasium.make("GambitArcade/bounce-v1", rules={"padleWidth": 3})
    monkeypatch.delenv("GAMBIT_ARCADE", raising=False)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(ArcadeError, match="set GAMBIT_ARCADE"):
        gymnasium.make("GambitArcade/bounce-v1")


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
    assert (run["failed"], run["err"]) == (0, "26\n" * ((run["ticks"] + 1) // 2))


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
