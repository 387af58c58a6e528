import os
import random
import signal
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from quoridor_rules import Board, QuoridorError

PACKAGE = Path(__file__).parents[1]
CRATE_TESTS = PACKAGE.parents[1] / "tests"

GAMES = [
    {},
    {"size": "5x5", "walls": 3, "first": "north"},
    {"size": "4x6"},
    {"size": "5x5", "players": 3},
    {"size": "6x6", "players": 4},
    {"size": "7x4", "players": 4},
    {"size": "5x5", "teams": True},
    {"size": "6x6", "variant": "pinko-pallino"},
    {"size": "16x11"},
    {"position": "a1 / / c2 - c5 e3 / 2 - 2 1 / 3 / 5x5"},
]
every_game = pytest.mark.parametrize(
    "options", GAMES, ids=lambda options: "-".join(map(str, options.values()))
)


def played(moves, **options):
    board = Board(**options)
    for move in moves.split():
        board.push(move)
    return board


def random_game(options, plies=60):
    """One board, after each of its plies in turn."""
    board, rng = Board(**options), random.Random(1)
    while len(board.move_stack) < plies and (move := board.random_move(rng)):
        board.push(move)
        yield board


@contextmanager
def refused(code, match=None):
    with pytest.raises(QuoridorError, match=match) as caught:
        yield caught
    assert caught.value.code == code


@contextmanager
def interrupted():
    """The signal comes from a Python thread, which can run only if the GIL is released."""
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    start = time.monotonic()
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, earlier)
    assert time.monotonic() - start < 30
