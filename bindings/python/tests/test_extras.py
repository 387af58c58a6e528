import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import every_game, refused
from pettingzoo.test import api_test, seed_test

from quoridor_rules.pettingzoo import QuoridorEnv

ID = "quoridor_rules.gymnasium:Quoridor-v0"


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning")  # Advice on names, and on dicts as observations.
def test_pettingzoos_own_tests(options):
    api_test(QuoridorEnv(**options), num_cycles=200)
    seed_test(lambda: QuoridorEnv(**options), num_cycles=50)


def last_rewards(env, moves):
    for move in moves.split():
        env.step(env.board.action_of(move))
    ends = {}
    for agent in env.agent_iter():
        ends[agent] = env.last()[1:4]
        env.step(None)
    return ends


def test_pettingzoo_rewards_a_team():
    ends = last_rewards(QuoridorEnv(position=" / / a8 a5 e9 i5 / 0 0 0 0 / 1 / teams"), "a9")
    assert {agent: end[0] for agent, end in ends.items()} == {"south": 1, "west": -1, "north": 1, "east": -1}


def test_pettingzoo_truncates():
    assert last_rewards(QuoridorEnv(ply_cap=2), "e2 e8") == dict.fromkeys(
        ["south", "north"], (0, False, True)
    )


def test_pettingzoo_refuses_an_illegal_action():
    env = QuoridorEnv()
    with refused("too_far"):
        env.step(80)
    assert (env.agent_selection, env.board.move_stack) == ("south", [])
    assert not env.observe("north")["action_mask"].any()


@every_game
@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_check(options):
    check_env(gymnasium.make(ID, **options).unwrapped)


def test_the_mask_is_where_maskable_ppo_looks():
    env = gymnasium.make(ID, size="5x5", walls=3, opponent="hard")
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    terminated = False
    while not terminated:
        mask = env.get_wrapper_attr("action_masks")()
        assert (mask.dtype, mask.shape) == (np.bool_, (env.action_space.n,))
        assert np.array_equal(mask, env.unwrapped.board.action_mask())
        _, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert reward == -1
    assert env.unwrapped.board.is_game_over()


def test_gymnasium_ends_the_game_on_an_illegal_action():
    env = gymnasium.make(ID, seat="south")
    env.reset()
    _, reward, terminated, _, info = env.step(80)
    assert (reward, terminated, info["error"]) == (-1, True, "too_far")
    with refused("bad_request", "reset"):
        env.step(13)
