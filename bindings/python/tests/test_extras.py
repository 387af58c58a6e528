from functools import partial
from xml.etree import ElementTree

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import every_game, random_game, refused
from pettingzoo.test import api_test, seed_test

from quoridor_rules import Board
from quoridor_rules.pettingzoo import QuoridorEnv

ID = "quoridor_rules.gymnasium:Quoridor-v0"


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning")  # Advice on names, and on dicts as observations.
def test_pettingzoos_own_tests(options):
    api_test(QuoridorEnv(**options), num_cycles=200)
    seed_test(lambda: QuoridorEnv(opening_plies=2, **options), num_cycles=50)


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


@pytest.mark.parametrize("make", [partial(gymnasium.make, ID), QuoridorEnv], ids=["gymnasium", "pettingzoo"])
def test_a_player_with_no_chance_in_it_meets_many_openings(make):
    def openings(seed):
        env = make(opening_plies=4)
        for reset_with in [seed] + [None] * 19:
            env.reset(seed=reset_with)
            yield tuple(env.unwrapped.board.move_stack[:4])

    assert len(set(openings(1)) | set(openings(2))) == 40
    assert list(openings(1)) == list(openings(1))


def test_pettingzoo_counts_the_opening_towards_the_cap():
    env = QuoridorEnv(opening_plies=4, ply_cap=5)
    env.step(env.board.action_mask().argmax())
    assert all(env.truncations.values())


@every_game
def test_both_draw_pixels(options):
    _, ranks, files = Board(**options).observation_shape
    for env in [
        gymnasium.make(ID, render_mode="rgb_array", **options),
        QuoridorEnv(render_mode="rgb_array", **options),
    ]:
        assert "rgb_array" in env.metadata["render_modes"]
        env.reset(seed=1)
        image = env.render()
        assert (image.shape, image.dtype) == ((48 + 44 * ranks, 48 + 44 * files, 3), np.uint8)


@every_game
def test_the_pixels_show_what_the_svg_does(options):
    *_, board = random_game(options, plies=6)
    image = QuoridorEnv(position=board.position, render_mode="rgb_array").render()
    _, *shapes = (
        shape for shape in ElementTree.fromstring(board.svg()) if shape.get("fill", "none")[0] == "#"
    )
    for shape in shapes:
        at = {name: int(value) for name, value in shape.items() if value.isdigit()}
        if shape.tag.endswith("rect"):
            pixels = image[at["y"] :, at["x"] :][: at["height"], : at["width"]][[0, -1], [0, -1]]
        elif shape.tag.endswith("circle"):
            pixels = [image[at["cy"], at["cx"]]]
        else:
            continue
        assert {f"#{bytes(pixel).hex()}" for pixel in pixels} == {shape.get("fill")}


def test_the_pixels_show_the_walls_in_hand():
    image = QuoridorEnv(position=" / / e1 e9 / 3 7 / 1", render_mode="rgb_array").render()
    edges = [(row != image[0, 0]).any(axis=1) for row in [image[-14], image[14]]]
    assert [np.count_nonzero(np.diff(edge)) // 2 for edge in edges] == [3, 7]
