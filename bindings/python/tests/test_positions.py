import numpy as np
import pytest
from helpers import every_game, played, random_game, refused

from quoridor_rules import Board, IllegalMoveError, Positions, VecEnv

WON = " / / a9 e9 / 0 0 / 2"


def assert_is(batch, boards):
    assert list(batch) == boards
    assert np.array_equal(batch.observations(), [board.observation() for board in boards])
    assert np.array_equal(batch.action_masks(), [board.action_mask() for board in boards])
    assert [batch.seats[seat] for seat in batch.turns()] == [board.turn for board in boards]
    assert [[*batch.seats, None][seat] for seat in batch.winners()] == [board.winner for board in boards]
    assert batch.hashes().tolist() == [board.position_hash() for board in boards]


def four():
    return [played(moves) for moves in ["", "e2", "a1h", "e2 e8"]]


@every_game
def test_a_batch_follows_its_boards(options):
    boards = [board.copy() for board in random_game(options)][-6:]
    batch, rng = Positions(boards), np.random.default_rng(1)
    for _ in range(40):
        assert_is(batch, boards)
        masks = batch.action_masks()
        actions = (rng.random(masks.shape) * masks).argmax(axis=1)
        where = (batch.winners() < 0) & (rng.random(len(batch)) < 0.7)
        batch.step(np.where(where, actions, -1), where=where)
        for game in np.flatnonzero(where):
            boards[game].push_action(actions[game])


def test_a_won_game_stays_won():
    batch = Positions([Board(" / / a8 e9 / 0 0 / 1")])
    batch.step([72])
    with refused("game_over"):
        batch.step([13])
    assert_is(batch, [Board(WON)])


def test_boards_may_differ_in_all_but_their_shape():
    boards = [played("-west", players=4, walls=255), Board(teams=True), Board(players=4, first="east")]
    assert_is(Positions(iter(boards)), boards)


@pytest.mark.parametrize(
    "index",
    [[3, 3, 0], [-1], np.array([2, 1], np.uint8), slice(None, None, -2), [True, False, False, True]],
    ids=str,
)
def test_gathering_and_storing_are_numpys(index):
    boards = np.array(four(), object)
    batch = Positions(boards)
    gathered = batch[index]
    assert_is(gathered, list(boards[index]))
    batch[index] = boards[index] = Board(WON)
    assert_is(batch, list(boards))
    assert Board(WON) not in gathered
    batch[index] = gathered
    assert_is(batch, four())


def test_one_place_is_a_board():
    batch = Positions(four())
    batch[-1] = batch[np.int8(1)]
    assert (batch[3], batch[3].move_stack) == (played("e2"), [])


def test_a_batch_can_be_stored_in_itself():
    batch = Positions(four())
    batch[::-1] = batch
    assert_is(batch, four()[::-1])


def test_a_batch_of_none_keeps_its_shapes():
    empty = Positions(four())[[]]
    empty.step([], where=[])
    assert (empty.observations().shape, empty.action_masks().shape) == ((0, 8, 9, 9), (0, 209))
    assert empty.winners().shape == (0,)


@pytest.mark.parametrize("index", [4, -5, [0, 4], [True], [[0]], 1.0, "e2", None, 10**30, [[0], 1]], ids=str)
def test_an_index_that_does_not_fit(index):
    batch = Positions(four())
    with pytest.raises(IndexError):
        batch[index]
    with pytest.raises(IndexError):
        batch[index] = Board(WON)
    assert list(batch) == four()


@pytest.mark.parametrize(
    ("actions", "code", "game"),
    [
        ([13, 13, 80, 22], "too_far", 2),
        ([13, 13, 13, 209], "not_a_move", 3),
        ([13, -1, 13, 22], "not_a_move", 1),
        ([13, 13, 13], "bad_request", 3),
    ],
)
def test_a_refused_action_names_its_game_and_none_is_played(actions, code, game):
    batch = Positions(four())
    with refused(code, f"game {game}") as caught:
        batch.step(actions, where=[False, True, True, True])
    assert (caught.value.game, list(batch)) == (game, four())


def test_where_is_a_mask():
    with pytest.raises(TypeError, match="where"):
        Positions(four()).step([13] * 4, where=[0, 1, 2, 3])
    with refused("bad_request", "where"):
        Positions(four()).step([13] * 4, where=[True])


@pytest.mark.parametrize("other", [Board(size="9x8"), Board(players=4)], ids=repr)
def test_shapes_do_not_mix(other):
    with refused("bad_request", "game 1"):
        Positions([Board(), other])
    with refused("bad_request", "size or players"):
        Positions(four())[0] = other


def test_counts_are_checked():
    batch = Positions(four())
    with refused("bad_request", "at least one"):
        Positions([])
    with refused("bad_request", "2 positions for 3 places"):
        batch[:3] = batch[:2]
    with refused("bad_request", "at most 4194304"):
        batch[np.zeros(4_194_305, np.int8)]


@pytest.mark.parametrize("name", ["observations", "action_masks"])
def test_buffers(name):
    fill = getattr(Positions(four()), name)
    rollout = np.ones((2, *fill().shape), fill().dtype)
    row = rollout[0]
    assert fill(out=row) is row
    assert np.array_equal(row, fill())
    assert rollout[1].all()
    for wrong in [row[1:], row[::-1], row.astype(np.float32)]:
        with refused("bad_request", "out"):
            fill(out=wrong)


@every_game
def test_a_board_knows_its_shapes_and_symmetries(options):
    board = Board(**options)
    assert board.observation_shape == board.observation().shape
    assert board.num_actions == len(board.action_mask())
    assert len(board.seats) == board.rules["players"]
    assert [symmetry.name for symmetry in board.symmetries] == ["identity", "mirror"][
        : 1 + (len(board.seats) == 2)
    ]
    for batch in [Positions([board]), VecEnv(1, **options)]:
        assert (batch.observation_shape, batch.num_actions) == (board.observation_shape, board.num_actions)
        assert (batch.seats, repr(batch.symmetries)) == (board.seats, repr(board.symmetries))


def test_a_board_refuses_an_action_as_it_would_the_move():
    board = played("e2")
    with pytest.raises(IllegalMoveError, match="a1"):
        board.push_action(80)
    with refused("bad_request", "from 0 to 208"):
        board.push_action(209)
    assert board.move_stack == ["e2"]
