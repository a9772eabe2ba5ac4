"""The vector env."""

import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

from gambit_arcade import ArcadeError

OREGON = "GambitArcade/oregon-v1"


def play(envs, steps):
    """What some random steps give. Where autoreset is disabled, it resets what has ended."""
    story = []
    choices = envs.single_action_space.n
    for actions in np.random.default_rng(0).integers(choices, size=(steps, envs.num_envs)):
        story.append(envs.step(actions))
        ended = story[-1][2] | story[-1][3]
        if ended.any() and envs.metadata["autoreset_mode"] == AutoresetMode.DISABLED:
            story.append(envs.reset(options={"reset_mask": ended}))
    return tuple(story)


@pytest.mark.parametrize("mode", AutoresetMode)
def test_it_is_gymnasiums_own_over_single_envs(mode):
    terms = {"max_episode_steps": 35, "sticky": 0.2}
    ours = gymnasium.make_vec(OREGON, np.int64(2), autoreset_mode=mode, **terms)
    theirs = gymnasium.make_vec(OREGON, 2, "sync", {"autoreset_mode": mode}, **terms)
    np.testing.assert_equal(ours.reset(seed=[8, 3]), theirs.reset(seed=[8, 3]))
    endings = np.zeros(2, int)
    for own, expected in zip(play(ours, 200), play(theirs, 200), strict=True):
        if len(own) == 5:
            endings += own[2].sum(), own[3].sum()
            # Gymnasium's time limit also calls truncated an episode that ends on its last step.
            expected[3][expected[2]] = False
            finals = [list(step[4].pop("final_obs", [])) for step in (own, expected)]
            np.testing.assert_equal(*finals)
        np.testing.assert_equal(own, expected)
    assert endings.all()
    ours.close()
    theirs.close()


def test_the_usual_wrappers_report_the_true_scores():
    envs = wrappers.RecordEpisodeStatistics(gymnasium.make_vec(OREGON, 8))
    envs = wrappers.NormalizeReward(wrappers.NormalizeObservation(envs))
    envs = wrappers.DictInfoToList(wrappers.ClipReward(wrappers.FlattenObservation(envs), -1, 1))
    envs.reset(seed=0)
    ends = [info for step in play(envs, 300) for info in step[4] if "episode" in info]
    assert len(ends) > 20
    assert all(info["episode"]["r"] == info["score"] for info in ends)
    envs.close()


def test_neighbouring_seeds_share_no_game_and_every_env_is_drawn():
    envs = gymnasium.make_vec("GambitArcade/coins-v1", 16, render_mode="rgb_array")
    starts = [envs.reset(seed=seed)[0] for seed in (0, None, 1, None)]
    assert len(np.unique(np.concatenate(starts), axis=0)) == 64
    assert np.array_equal(envs.reset(seed=np.uint8(0))[0], starts[0])
    assert np.unique(envs.render(), axis=0).shape == (16, 276, 480, 3)

    mask = np.arange(16) == 3
    after, _ = envs.reset(options={"reset_mask": mask, "rules": {"startRound": 2}})
    assert np.array_equal((after != starts[0]).any(axis=1), mask)
    assert [seen["round"] for seen in envs.observe()] == list(1 + mask)
    for wrong in ({"seed": [1, 2]}, {"seed": -1}, {"options": {"reset_mask": [0, 1]}}):
        with pytest.raises(ArcadeError, match="seed|reset_mask"):
            envs.reset(**wrong)
    with pytest.raises(ArcadeError, match="no option 'mask'"):
        envs.reset(options={"mask": mask})
    for actions in (np.full(16, 99), np.full(16, 256), np.full(16, 0.5), [0]):
        with pytest.raises(ArcadeError, match="action"):
            envs.step(actions)
    assert envs.step(np.zeros(16, int))[0] in envs.observation_space
    envs.close()


def test_workers_change_no_result_and_a_copy_continues():
    name = "GambitArcade/bounce-v1"
    one, two = (gymnasium.make_vec(name, 5, frame_skip=30, workers=count) for count in (1, 2))
    assert data_equivalence(one.reset(seed=2), two.reset(seed=2), exact=True)
    story = play(one, 150)
    assert data_equivalence(story, play(two, 150), exact=True)
    assert sum(step[2] for step in story).all()
    twin = copy.deepcopy(one)
    assert np.array_equal(twin.expert_action(), two.expert_action())
    assert data_equivalence(play(twin, 50), play(two, 50), exact=True)
    for envs in (one, two, twin):
        envs.close()


@pytest.mark.parametrize("mode", AutoresetMode)
def test_states_are_cloned_and_restored(mode):
    name = "GambitArcade/boss-v1"
    terms = {"max_episode_steps": 4, "frame_stack": 2, "frame_skip": 30}
    terms |= {"reward": "progress", "feature_set": "compact"}
    envs = gymnasium.make_vec(name, 3, autoreset_mode=mode, workers=2, **terms)
    envs.reset(seed=0)
    # The fourth step ends the episodes.
    for steps in (2, 0, 4):
        seen = play(envs, steps)[-1][0] if steps else envs.reset(seed=1)[0]
        states, future = envs.clone_state(), play(envs, 9)
        np.testing.assert_equal(envs.restore_state(states), seen)
        assert data_equivalence(play(envs, 9), future, exact=True)

    with gymnasium.make(name, **terms) as env, gymnasium.make(OREGON) as other:
        np.testing.assert_equal(env.unwrapped.restore_state(states[1]), seen[1])
        env.reset(seed=5)
        seen = env.step(1)[0]
        np.testing.assert_equal(envs.restore_state(env.unwrapped.clone_state()), [seen] * 3)
        envs.reseed(0)
        before = envs.clone_state()
        assert len(set(before)) == 3
        for wrong in ([*states[:2], other.unwrapped.clone_state()], states[:2], "abc", None):
            with pytest.raises(ArcadeError):
                envs.restore_state(wrong)
        assert envs.clone_state() == before
    envs.close()
