"""The crate's own cases, which a separate program made from the rules."""

import pytest
from helpers import CRATE_TESTS, played

from quoridor_rules import IllegalMoveError

DATA = CRATE_TESTS / "data"
FILES = sorted([*DATA.glob("cases/*.txt"), *DATA.glob("variants/*x*-*.txt")])


def test_the_cases_are_there():
    assert {path.parent.name for path in FILES} == {"cases", "variants"}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_moves_refusals_and_distances(path):
    size, players, walls, *rest = path.stem.split("-")
    variant = "pinko-pallino" if "pinko" in rest else None
    for line in path.read_text().splitlines():
        moves, legal, sealing, distances = line.split(";")
        board = played(moves, size=size, players=int(players[:-1]), walls=int(walls[:-1]), variant=variant)
        assert sorted(board.legal_moves) == sorted(legal.split()), line
        assert {board.move_of(action) for action in board.action_mask().nonzero()[0]} == set(legal.split())
        assert [board.distance(player) for player in board.players] == [int(n) for n in distances.split()]
        assert [len(board.path(player)) for player in board.players] == [int(n) for n in distances.split()]
        for wall in sealing.split():
            with pytest.raises(IllegalMoveError) as caught:
                board.push(wall)
            assert caught.value.code == "wall_seals_player"


def perft(board, depth):
    if depth == 1:
        return len(board.legal_moves)
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += perft(board, depth - 1)
        board.pop()
    return count


@pytest.mark.parametrize("name", ["perft.txt", "variants/perft.txt"])
def test_perft_by_push_and_pop(name):
    for line in (DATA / name).read_text().splitlines():
        rules, moves, counts = line.split(";")
        size, players, walls, *pinko = rules.strip().split(",")
        variant = "pinko-pallino" if pinko else None
        board = played(moves, size=size, players=int(players), walls=int(walls), variant=variant)
        expected = [int(count) for count in counts.split()[:3]]
        assert [perft(board, depth + 1) for depth in range(len(expected))] == expected, line
