from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from helpers import every_game, interrupted, played, refused

from quoridor_rules import Board, Bot


@every_game
def test_its_line_is_legal(options):
    board = Board(**options)
    analysis = Bot().analyse(board, nodes=2000)
    assert board.move_stack == []
    assert analysis.line[0] == analysis.best_move
    assert 0 < analysis.nodes <= 2000
    for move in analysis.line:
        board.push(move)


def test_it_stops_a_win():
    assert Bot().analyse(Board(" / / a5 e2 / 1 0 / 1"), nodes=10_000).best_move in ("d1h", "e1h")


def test_a_won_game_has_no_move():
    assert Bot().analyse(played("b2 b1", size="3x3")) is None


def test_new_bots_agree():
    assert Bot(seed=3).analyse(Board(), nodes=3000) == Bot(seed=3).analyse(Board(), nodes=3000)


@pytest.mark.parametrize("budget", [{"millis": 0}, {"millis": 20, "nodes": 2**64 - 1}, {"nodes": 0}])
def test_the_first_limit_ends_it(budget):
    assert Bot().analyse(Board(), **budget).best_move in Board().legal_moves


def test_levels():
    assert [Bot(level).level for level in [None, "Easy", np.int64(1)]] == ["master", "easy", "beginner"]
    with refused("bad_request", "level"):
        Bot(7)


def test_it_releases_the_gil_and_stops_on_ctrl_c():
    bot = Bot()
    with interrupted():
        bot.analyse(Board(), millis=60_000)
    assert bot.analyse(Board(), nodes=100).best_move in Board().legal_moves


def test_threads_may_share_one():
    bot, board = Bot(), Board()
    with ThreadPoolExecutor(3) as pool:
        analyses = list(pool.map(lambda _: bot.analyse(board, nodes=5000), range(6)))
    assert all(analysis.best_move in board.legal_moves for analysis in analyses)
