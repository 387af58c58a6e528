import copy
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import every_game, played, random_game, refused

from quoridor_rules import Board, IllegalMoveError


@every_game
def test_pop_retraces_every_position(options):
    positions = [Board(**options).position]
    for board in random_game(options):
        positions.append(board.position)
    for move in reversed(board.move_stack):
        assert board.position == positions.pop()
        assert board.pop() == move
    assert [board.position] == positions
    with pytest.raises(IndexError):
        board.pop()


@pytest.mark.parametrize("plies", [0, 1, 16, 17])
def test_a_refused_move_changes_nothing(plies):
    moves = (["e2", "e8", "e1", "e9"] * 5)[:plies]
    board = played(" ".join(moves))
    with refused("too_far"):
        board.push("a5")
    board.push("a1h")
    assert [board.pop() for _ in range(plies + 1)] == ["a1h", *reversed(moves)]
    assert board == Board()


def test_legal_moves_are_a_fixed_sequence():
    board = Board()
    moves = board.legal_moves
    board.push("a1h")
    listed = list(moves)
    assert len(moves) == moves.count() == len(set(listed)) == 131
    assert [moves[index] for index in range(131)] == listed
    assert (moves[-1], moves[:3], moves[np.int64(2)]) == ("h8v", ["d1", "f1", "e2"], "e2")
    assert list(reversed(moves)) == listed[::-1]
    assert [name in moves for name in ["a1h", "A1H", "e3", "", 7, None]] == [True, True] + [False] * 4
    for index in [131, -132, 10**30]:
        with pytest.raises(IndexError):
            moves[index]


def test_random_moves_are_even_and_seeded():
    board = Board(size="3x3")
    rng = np.random.default_rng(1)
    counts = Counter(board.random_move(rng) for _ in range(11_000))
    assert set(counts) == set(board.legal_moves)
    assert all(850 < count < 1150 for count in counts.values())

    rng = random.Random(5)
    random.seed(5)
    assert [board.random_move() for _ in range(20)] == [board.random_move(rng) for _ in range(20)]


def test_a_team_wins_together():
    board = played("-west -east", teams=True)
    assert (board.winner, board.winners, board.is_game_over()) == ("south", ["south", "north"], True)
    assert (board.pawn("west"), board.distance("west"), board.path("west")) == (None, None, [])
    assert not board.legal_moves
    assert board.random_move() is None


def test_walls_and_hands():
    board = played("e3h e8 a1v")
    assert (board.walls, board.walls_left("south"), board.walls_left("north")) == (["e3h", "a1v"], 8, 10)


@every_game
def test_wall_distances_are_those_after_the_wall(options):
    *_, board = random_game(options, plies=2)
    walls = [move for move in board.legal_moves if move[-1] in "hv"]
    assert walls
    for player in board.players:
        expected = {}
        for wall in walls:
            board.push(wall)
            expected[wall] = board.distance(player)
            board.pop()
        assert board.wall_distances(player) == expected


@pytest.mark.parametrize("size", ["9x9", "11x11"])
def test_wall_distances_need_no_wall_in_hand(size):
    assert Board(size=size, walls=0).wall_distances("south") == Board(size=size).wall_distances("south")


@pytest.mark.parametrize("duplicate", [Board.copy, copy.copy, copy.deepcopy])
def test_copies_are_apart(duplicate):
    board = played("e2 e8")
    other = duplicate(board)
    assert other == board
    assert other.pop() == "e8"
    assert other != board
    assert board.move_stack == ["e2", "e8"]


def test_equality_is_by_position():
    assert played("e2 e8 e1 e9") == Board()
    assert Board() != Board().position
    with pytest.raises(TypeError):
        hash(Board())


def test_rules_make_the_same_board():
    board = Board(size="7x5", players=3, walls=2, first="west", variant="pinko-pallino")
    assert Board(**board.rules) == board == eval(repr(board))


def test_drawing_and_picture():
    board = played("e3h")
    assert "a   b   c" in str(board)
    assert str(board) != str(Board())
    assert ElementTree.fromstring(board._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"size": "2x2"}, "bad_request"),
        ({"players": 5}, "bad_request"),
        ({"walls": 256}, "bad_request"),
        ({"variant": "chess"}, "bad_request"),
        ({"players": 3, "teams": True}, "bad_settings"),
        ({"first": "west"}, "bad_settings"),
        ({"position": "e2"}, "bad_position"),
        ({"position": Board().position, "size": "5x5"}, "bad_position"),
        ({"position": Board().position, "walls": 3}, "bad_position"),
        ({"position": Board().position, "first": "south"}, "bad_request"),
    ],
)
def test_refused_options(options, code):
    with refused(code):
        Board(**options)


def test_a_misspelt_option_is_named():
    with pytest.raises(TypeError, match="wall"):
        Board(wall=None)


def test_the_longest_game():
    board = Board()
    for move in ["e2", "e8", "e1", "e9"] * 1_000_000:
        board.push(move)
    with refused("too_many_plies"):
        board.push("e2")
    assert board.pop() == "e9"


def test_a_refusal_does_not_lock_out_another_thread():
    board = Board()

    def refuse_and_look(_):
        for _ in range(5000):
            with suppress(IllegalMoveError):
                board.push("a5")
        return board.turn

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(refuse_and_look, range(3))) == {"south"}
