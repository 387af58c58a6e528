import pytest
from helpers import every_game, interrupted, played, refused

from quoridor_rules import Board, Bot, IllegalMoveError, Line, Solution, chance, solve


@every_game
def test_lines_come_only_when_asked_for(options):
    board, bot = Board(**options), Bot()
    analysis = bot.analyse(board, nodes=3000, lines=3)
    assert len({line.move for line in analysis.lines}) == 3
    assert analysis.lines[0] == Line(analysis.best_move, analysis.score, analysis.line)
    chances = [chance(line.score, board) for line in analysis.lines]
    assert chances == sorted(chances, reverse=True)
    assert bot.analyse(board, nodes=100).lines == ()


def test_a_game_is_reviewed_move_by_move():
    board = played("e2 b5 -north a1h", players=3)
    reviews = Bot().review_game(board, nodes=2000)
    assert [(review.player, review.move) for review in reviews] == [
        ("south", "e2"),
        ("west", "b5"),
        ("south", "a1h"),
    ]
    assert reviews[2].chance < reviews[2].best_chance
    assert [line.move for line in reviews[2].lines] == [reviews[2].best, "a1h"]


def test_a_draw_is_told_from_no_answer():
    draw = solve(Board(size="8x3", walls=3), nodes=10**7, threads=2)
    assert (draw.solved, draw.winner) == (True, None)
    assert solve(Board(), nodes=1000) == Solution(False, None, None, [], 1000)
    assert not solve(Board(size="8x3", walls=3), nodes=10**6, memory=0).solved


def test_bad_input():
    with pytest.raises(IllegalMoveError):
        Bot().review(Board(), "e5")
    with refused("bad_request", "lines"):
        Bot().analyse(Board(), lines=0)
    with refused("bad_request", "score"):
        chance({"draw": 1}, Board())
    with refused("bad_request", "score"):
        chance({"win": True}, Board())
    with pytest.raises(TypeError):
        chance(object(), Board())
    with refused("bad_position", "two players"):
        solve(Board(players=3))


def test_ctrl_c_stops_them():
    with interrupted():
        solve(Board(), millis=60_000)
    with interrupted():
        Bot().review_game(played("e2 e8 e3 e7"), millis=60_000)
