from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
import pytest
from helpers import every_game, interrupted, refused

from quoridor_rules import Board, QuoridorError, VecEnv


def started(num_envs=4, **options):
    env = VecEnv(num_envs, seed=1, **options)
    env.reset()
    return env


def moves(env):
    return [env.board(game).move_stack for game in range(env.num_envs)]


def run(env, steps=30):
    for _ in range(steps):
        env.step(env.random_actions())
    return moves(env)


@every_game
def test_self_play_follows_a_board(options):
    env = started(ply_cap=50, **options)
    boards = [Board(**options) for _ in range(4)]
    ended = [False] * 4
    for _ in range(120):
        actions = env.random_actions()
        observation, reward, terminated, truncated, info = env.step(actions)
        for game in range(4):
            if ended[game]:
                board = boards[game] = Board(**options)
            else:
                board = boards[game]
                board.push(board.move_of(actions[game]))
            assert env.board(game).move_stack == board.move_stack
            assert np.array_equal(observation[game], board.observation())
            assert np.array_equal(info["action_mask"][game], board.action_mask() | board.is_game_over())
            assert env.seats[info["seat"][game]] == board.turn
            assert reward[game] == terminated[game] == board.is_game_over()
            assert truncated[game] == (len(board.move_stack) == 50 and not board.is_game_over())
        ended = terminated | truncated


@every_game
@pytest.mark.parametrize("opponent", ["random", "beginner"])
def test_an_opponent_plays_the_other_seats(options, opponent):
    env = started(opponent=opponent, ply_cap=60, **options)
    seats, endings = set(), 0
    for _ in range(100):
        observation, reward, terminated, truncated, info = env.step(env.random_actions())
        for game in range(4):
            board, seat = env.board(game), env.seats[info["seat"][game]]
            seats.add(seat)
            assert np.array_equal(observation[game], board.observation(seat))
            assert reward[game] == (0 if not terminated[game] else 1 if seat in board.winners else -1)
            assert terminated[game] == board.is_game_over()
            assert truncated[game] == (len(board.move_stack) == 60 and not terminated[game])
            assert terminated[game] or truncated[game] or board.turn == seat
        endings += (terminated | truncated).sum()
    assert endings >= 4
    assert seats == set(Board(**options).players)


def test_a_bot_beats_a_random_player():
    env = started(16, size="5x5", opponent="hard", seat="north")
    rewards = np.array([env.step(env.random_actions())[1] for _ in range(40)])
    assert (rewards == -1).sum() > 20 * max((rewards == 1).sum(), 1)


def replies(opponent, **options):
    env = started(
        12, opponent=opponent, seat="south", position=" / / d3 d5 / 6 6 / 1 / 7x7", opening_plies=1, **options
    )
    return moves(env)


def test_each_level_has_its_own_budget():
    by_level = {level: replies(level) for level in ["hard", "expert", "master"]}
    assert by_level["hard"] != by_level["expert"] != by_level["master"]
    assert by_level["master"] == replies("master", nodes=10_000)
    assert by_level["expert"] != replies("expert", nodes=20)


@every_game
@pytest.mark.parametrize("opponent", [None, "beginner"])
def test_every_game_begins_with_a_random_opening(options, opponent):
    env = started(20, opponent=opponent, opening_plies=4, ply_cap=8, **options)
    firsts, laters, ended = {tuple(game[:4]) for game in moves(env)}, set(), np.zeros(20, bool)
    assert {len(game) for game in moves(env)} <= ({4} if opponent is None else set(range(1, 8)))
    for _ in range(6):
        _, _, terminated, truncated, _ = env.step(env.random_actions())
        laters |= {tuple(env.board(game).move_stack[:4]) for game in np.flatnonzero(ended)}
        ended = terminated | truncated
    assert len(firsts) > 15
    assert len(laters - firsts) > 15


def test_an_opening_stops_short_of_a_win():
    env = started(50, size="3x3", walls=0, opening_plies=30)
    assert not any(env.board(game).is_game_over() for game in range(50))
    assert min(map(len, moves(env))) < 30


def test_a_game_lost_before_the_first_step_is_reported():
    env = started(1, position=" / / a8 e9 / 0 0 / 1", opponent="hard", seat="north")
    steps = [env.step([0]) for _ in range(3)]
    assert [(step[1][0], step[2][0]) for step in steps] == [(-1, True), (0, False), (-1, True)]


def test_a_win_on_the_last_ply_is_no_truncation():
    env = started(2, position=" / / a8 e9 / 0 0 / 1", ply_cap=1)
    _, _, terminated, truncated, _ = env.step([env.board(0).action_of(move) for move in ["a9", "a7"]])
    assert (terminated.tolist(), truncated.tolist()) == ([True, False], [False, True])
    env.step([-5, 999])
    assert moves(env) == [[], []]


@pytest.mark.parametrize("opponent", [None, "random", "easy"])
def test_seeds(opponent):
    env = started(opponent=opponent)
    first = run(env)
    assert len({tuple(game) for game in first}) == 4
    env.reset()
    assert run(env) != first
    env.reset(seed=1)
    assert run(env) == first
    env.reset(seed=2)
    assert run(env) != first


@pytest.mark.parametrize(
    ("actions", "code", "game"),
    [
        ([13, 13, 80, 13], "too_far", 2),
        ([13, 13, 13, 209], "not_a_move", 3),
        ([13, -1, 13, 13], "not_a_move", 1),
        ([13, 10**30, 13, 13], "not_a_move", 1),
        ([13, 2**63, 13, 13], "not_a_move", 1),
        (np.array([13, 13, 2**64 - 1, 13], np.uint64), "not_a_move", 2),
        ([13, 13, 13], "bad_request", 3),
        ([13] * 5, "bad_request", 4),
        ([[13]] * 4, "bad_request", 0),
        (13, "bad_request", 0),
    ],
)
def test_refused_actions_name_the_game_and_step_none(actions, code, game):
    env, rewards = started(), np.full(4, 7, np.float32)
    with refused(code, f"game {game}") as caught:
        env.step(actions, out={"reward": rewards})
    assert caught.value.game == game
    assert moves(env) == [[]] * 4
    assert (rewards == 7).all()


@pytest.mark.parametrize("actions", [[13.0] * 4, [True] * 4, ["e2"] * 4, [13, None, 13, 13]])
def test_actions_are_whole_numbers(actions):
    with pytest.raises(TypeError, match="game"):
        started().step(actions)


@pytest.mark.parametrize("dtype", ["u1", "i2", ">i4", "i8", "u8", "O"])
def test_actions_of_any_integer_type_and_stride(dtype):
    env = started(2)
    env.step(np.array([81, 0, 13], dtype)[::-2])
    assert moves(env) == [["e2"], ["a1h"]]


def by_name(step):
    return dict(zip(["observation", "reward", "terminated", "truncated"], step, strict=False), **step[4])


def test_buffers_are_filled_and_returned():
    expected = by_name(started().step([13, 81, 3, 208]))
    rollouts = {name: np.ones((3, *array.shape), array.dtype) for name, array in expected.items()}
    out = {name: rollout[1] for name, rollout in rollouts.items()}
    for name, array in by_name(started().step([13, 81, 3, 208], out=out)).items():
        assert array is out[name]
        assert np.array_equal(array, expected[name])
        assert (rollouts[name][::2] == 1).all()


def test_buffers_may_be_parts_of_one_array():
    flags = np.ones((2, 4), bool)
    started().step([13] * 4, out={"terminated": flags[0], "truncated": flags[1]})
    assert not flags.any()


def test_actions_may_share_memory_with_a_buffer():
    env, shared = started(), np.full(4, 13, np.uint8)
    env.step(shared, out={"seat": shared})
    assert (moves(env), shared.tolist()) == ([["e2"]] * 4, [1] * 4)


@pytest.mark.parametrize(
    "out",
    [
        {"rewards": np.zeros(4, np.float32)},
        {"reward": np.zeros(5, np.float32)},
        {"reward": np.zeros(4)},
        {"reward": np.zeros(4, ">f4")},
        {"reward": np.zeros(8, np.float32)[::2]},
        {"reward": np.frombuffer(bytes(16), np.float32)},
        {"reward": np.frombuffer(bytearray(17), np.float32, offset=1)},
        {"observation": np.zeros((4, 8, 9, 9), np.uint8, order="F")},
        dict.fromkeys(["terminated", "truncated"], np.zeros(4, bool)),
    ],
)
def test_refused_buffers_step_no_game(out):
    env = started()
    with refused("bad_request", "out"):
        env.step([13] * 4, out=out)
    assert moves(env) == [[]] * 4


@pytest.mark.parametrize(
    "options",
    [
        {"seat": "south"},
        {"nodes": 5},
        {"opponent": "random", "seat": "west"},
        {"ply_cap": 0},
        {"seed": -1},
        {"opening_plies": 5, "ply_cap": 5},
    ],
)
def test_refused_options(options):
    with refused("bad_request"):
        VecEnv(1, **options)


def test_it_needs_a_reset():
    with refused("bad_request", "reset"):
        VecEnv(1).step([13])


def test_ctrl_c_steps_no_game():
    env = started(opponent="master", nodes=10**12, seat="south")
    with interrupted():
        env.step([13] * 4)
    assert moves(env) == [[]] * 4


def test_threads_with_their_own_get_the_same_games():
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(run, [started(64) for _ in range(3)])) == [run(started(64))] * 3


def test_threads_that_share_one_step_it_whole_or_are_refused():
    env = started(256, size="16x16", walls=100)

    def try_steps(_):
        steps = 0
        for _ in range(10):
            with suppress(QuoridorError):
                env.step(env.random_actions())
                steps += 1
        return steps

    with ThreadPoolExecutor(3) as pool:
        steps = sum(pool.map(try_steps, range(3)))
    assert {len(game) for game in moves(env)} == {steps}
