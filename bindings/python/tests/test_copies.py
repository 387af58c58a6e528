"""Pickles and copies of the environments and batches."""

import copy
import pickle

import gymnasium
import pytest
from environments import play_on, started
from helpers import PACKAGE, every_game, played, refused

from quoridor_rules import Board, Positions, VecEnv, pettingzoo
from quoridor_rules.gymnasium import QuoridorEnv

SMALL = {"size": "4x4", "walls": 2, "ply_cap": 9, "opening_plies": 2}
KINDS = {
    "self-play": lambda: started(VecEnv(5, **SMALL)),
    "random": lambda: started(VecEnv(5, opponent="random", players=3, **SMALL)),
    "bot": lambda: started(VecEnv(5, opponent="master", nodes=30, seat="north", **SMALL)),
    "lost at once": lambda: started(VecEnv(5, opponent=4, position=" / / a8 e9 / 0 0 / 1", ply_cap=3)),
    "gymnasium": lambda: started(QuoridorEnv(**SMALL)),
    "pettingzoo": lambda: started(pettingzoo.QuoridorEnv(**SMALL)),
    "positions": lambda: Positions([Board(), played("a1h")]),
}


def through_a_pickle(value):
    return pickle.loads(pickle.dumps(value))


every_copy = pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, through_a_pickle])


@every_copy
@pytest.mark.parametrize("kind", KINDS)
def test_a_copy_plays_on_the_same_but_alone(kind, duplicate):
    expected, env = play_on(KINDS[kind](), 30), KINDS[kind]()
    for step in range(20):
        assert play_on(duplicate(env), 10) == expected[step : step + 10]
        assert play_on(env, 1) == [expected[step]]


@every_game
def test_every_game_is_copied(options):
    env = started(VecEnv(2, opponent="random", **options))
    play_on(env, 5)
    assert play_on(through_a_pickle(env), 5) == play_on(env, 5)
    batch = Positions([env.board(0), env.board(1)])
    assert list(through_a_pickle(batch)) == list(batch)


@every_copy
def test_a_copy_before_the_first_reset(duplicate):
    env = VecEnv(3, opponent="random")
    other = duplicate(env)
    with refused("bad_request", "reset"):
        other.random_actions()
    env.reset()
    other.reset()
    assert play_on(other, 3) == play_on(env, 3)


@every_copy
def test_a_batch_of_none(duplicate):
    assert duplicate(Positions([Board(size="5x5")])[:0]).observations().shape == (0, 8, 5, 5)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, through_a_pickle])
def test_gymnasiums_wrappers_come_along(duplicate):
    env = gymnasium.make("Quoridor-v0", **SMALL)
    started(env.unwrapped)
    assert play_on(duplicate(env).unwrapped, 10) == play_on(env.unwrapped, 10)


class Counting(VecEnv):
    def __init__(self):
        super().__init__(2)
        self.counts = [1]


@every_copy
def test_a_subclass_keeps_its_own(duplicate):
    env = Counting()
    other = duplicate(env)
    other.counts.append(2)
    assert (type(other), other.counts, env.counts) == (Counting, [1, 2], [1])


@pytest.mark.parametrize("kind", KINDS)
def test_a_newer_version_is_refused(kind):
    env = KINDS[kind]()
    with refused("bad_request", "version"):
        object.__new__(type(env)).__setstate__(env.__getstate__() | {"_version": 2})


@pytest.mark.parametrize(
    "games",
    [
        [("e2 a1", "south", False, 0)],
        [("e2 e8 e3 e7 e4", "north", False, 0)],
        [("e2", "south", False, 0)],
        [("", "south", True, 0)],
        [("e2 e8 e3 e7", "west", False, 0)],
        [("", None, False, 0)],
        [("", "south", False, 0)] * 2,
    ],
)
def test_stored_games_are_checked(games):
    state = VecEnv(1, opponent="random", ply_cap=4).__getstate__()
    object.__new__(VecEnv).__setstate__(state | {"_progress": (0, 0, [("e2 e8", "south", False, 0)])})
    with refused("bad_request", "pickle"):
        object.__new__(VecEnv).__setstate__(state | {"_progress": (0, 0, games)})


def golden(name):
    """Users have stored such pickles, so these files never change."""
    return pickle.loads((PACKAGE / f"tests/golden/{name}.pickle").read_bytes())


def test_version_1_of_a_vec_env():
    env = golden("vec-env-1")
    assert (env.num_envs, env.ply_cap, env.board(0).rules["walls"]) == (2, 9, 2)
    assert [env.board(game).move_stack for game in range(2)] == [
        ["c3v", "a3h", "d1", "b1h"],
        ["c2", "c3h", "c2h", "a3v"],
    ]
    assert play_on(env, 10)


def test_version_1_of_positions():
    assert list(golden("positions-1")) == [Board(), played("a1h")]


@pytest.mark.parametrize(
    ("name", "moves"),
    [("gymnasium-1", ["b2", "a3"]), ("pettingzoo-1", ["a1h", "a2v"]), ("pettingzoo-dbf149f", ["b2"])],
)
def test_stored_environments(name, moves):
    env = golden(name)
    assert env.board.move_stack == moves
    assert play_on(env, 30)
