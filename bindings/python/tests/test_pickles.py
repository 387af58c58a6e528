import pickle

import pytest
from helpers import PACKAGE, every_game, played, random_game, refused

from quoridor_rules import Board, Bot, Record, read_records

# Pickles of protocol 0, which is text. Users have stored such pickles, so these files never change.
GOLDEN = PACKAGE / "tests/golden"


def samples():
    board = played("c2 -west a1h", size="5x5", teams=True, walls=2)
    return {
        "board": board,
        "board-from-position": played("e3", position="a1 / / e2 e9 / 3 12 / 1"),
        "record": Record(board, tags={"Event": "Café"}, comments=[(1, "good")], ending="aborted"),
        "bot": Bot("easy", seed=2**64 - 1),
    }


def described(value):
    if isinstance(value, Board):
        return value, value.rules, value.move_stack
    return repr(value) if isinstance(value, Bot) else value


@pytest.mark.parametrize("name", samples())
def test_version_1_is_read_and_written(name):
    stored = (GOLDEN / f"{name}-1.pickle").read_bytes()
    assert described(pickle.loads(stored)) == described(samples()[name])
    assert pickle.dumps(samples()[name], 0) == stored


@pytest.mark.parametrize("name", samples())
def test_a_newer_version_is_refused(name):
    restore, (_, state) = samples()[name].__reduce__()
    with refused("bad_request", "version"):
        restore(2, state)


def test_stored_moves_are_checked():
    with refused("too_far"):
        pickle.loads(pickle.dumps(played("e2 e8"), 0).replace(b"e2 e8", b"e2 a1"))


def test_a_result_of_three_with_no_moves_comes_back():
    record = Record(Board(players=3), winner="south", ending="resignation")
    assert str(record).endswith("\n1-0-0")
    assert pickle.loads(pickle.dumps(record)) == record


@every_game
def test_round_trips(options):
    *_, board = random_game(options)
    for value in [board, Record(board)]:
        assert described(pickle.loads(pickle.dumps(value))) == described(value)


def test_errors_cross_between_processes():
    error = next(read_records("e2 e8 e4")).error
    other = pickle.loads(pickle.dumps(error))
    assert (type(other), str(other), vars(other)) == (type(error), str(error), vars(error))
