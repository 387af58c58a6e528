"""Observations, actions and symmetries, against planes drawn from what `Board` tells in words."""

import numpy as np
import pytest
from helpers import CRATE_TESTS, every_game, played, random_game, refused

from quoridor_rules import Board, VecEnv

SEATS = {2: ["south", "north"], 3: ["south", "west", "north"], 4: ["south", "west", "north", "east"]}


def cell(name):
    return int(name[1:].rstrip("hv")) - 1, ord(name[0]) - ord("a")


def shape_of(board):
    width, height = map(int, board.rules["size"].split("x"))
    return height, width


def turned(plane, board, viewer):
    height, width = shape_of(board)
    turns = SEATS[4].index(viewer)
    return np.rot90(plane, -(turns if height == width else turns // 2 * 2))


def turned_walls(names, board, viewer):
    height, width = shape_of(board)
    walls = np.zeros((2, height - 1, width - 1), np.uint8)
    for name in names:
        walls["hv".index(name[-1]), *cell(name)] = 1
    planes = [turned(plane, board, viewer) for plane in walls]
    return planes[::-1] if height == width and viewer in ("west", "east") else planes


@every_game
def test_observations_are_the_board_turned(options):
    for board in random_game(options):
        seats = SEATS[board.rules["players"]]
        for number, viewer in enumerate(seats):
            planes = board.observation(viewer)
            walls = [np.pad(plane, (0, 1)) for plane in turned_walls(board.walls, board, viewer)]
            assert np.array_equal(planes[:2], walls)
            by_player = planes[2:].reshape(-1, 3, *shape_of(board))
            for player, (pawn, hand, distances) in zip(
                seats[number:] + seats[:number], by_player, strict=True
            ):
                expected = np.zeros(shape_of(board), np.uint8)
                assert (hand == board.walls_left(player)).all()
                if player in board.players:
                    expected[cell(board.pawn(player))] = 1
                    for steps, square in enumerate([*reversed(board.path(player)), board.pawn(player)]):
                        marked = np.zeros(shape_of(board), bool)
                        marked[cell(square)] = True
                        assert distances[turned(marked, board, viewer)] == steps
                else:
                    assert (distances == 255).all()
                assert np.array_equal(pawn, turned(expected, board, viewer))


@every_game
def test_masks_are_the_legal_moves_turned(options):
    for board in random_game(options):
        squares = np.zeros(shape_of(board), np.uint8)
        for move in board.legal_moves:
            assert board.move_of(board.action_of(move)) == move
            if move[-1].isdigit():
                squares[cell(move)] = 1
        walls = turned_walls([move for move in board.legal_moves if move[-1] in "hv"], board, board.turn)
        expected = np.concatenate([turned(squares, board, board.turn), *walls], axis=None)
        assert np.array_equal(board.action_mask(), expected)


@pytest.mark.parametrize("player", SEATS[4])
def test_every_player_plays_up_a_square_board(player):
    assert Board(size="3x3", players=4).observation(player)[4].tolist() == [[2] * 3, [1] * 3, [0] * 3]


def test_a_square_that_is_cut_off():
    assert Board("a2 / b1 / e1 e9 / 9 9 / 1").observation()[4, 0, :3].tolist() == [255, 255, 8]


def test_souths_actions_are_the_crates():
    for line in (CRATE_TESTS / "golden/actions.txt").read_text().splitlines():
        size, names = line.split(": ")
        assert [Board(size=size).action_of(name) for name in names.split()] == list(range(len(names.split())))


def test_the_mirror_is_the_mirrored_game():
    boards = [played("d1 e8 a1h c3v"), played("e2 a8h h7v")]
    images = [played("f1 e8 h1h f3v"), played("e2 h8h a7v")]
    identity, mirror = VecEnv(1).symmetries
    observations = np.array([[board.observation() for board in boards]] * 3, np.float32)
    masks = np.array([board.action_mask() for board in boards])

    assert np.array_equal(mirror.observations(observations)[2], [board.observation() for board in images])
    assert np.array_equal(mirror.policies(masks), [board.action_mask() for board in images])
    assert mirror.observations(observations).dtype == np.float32
    assert np.array_equal(identity.observations(observations), observations)
    assert np.array_equal(identity.policies(masks), masks)
    assert mirror.observations(observations[:0]).shape == (0, 2, 8, 9, 9)
    with refused("bad_request", "shape"):
        mirror.policies(masks.T)
    with refused("bad_request", "shape"):
        mirror.observations(masks)


def test_more_than_two_players_have_no_mirror():
    assert [symmetry.name for symmetry in VecEnv(1, players=4).symmetries] == ["identity"]
