"""Prints a release's pickles.jsonl. `.ci/golden` runs it."""

import json
import pickle

from facts import facts

from quoridor_rules import Board, Bot, Record, read_records


def played(moves, **options):
    board = Board(**options)
    for move in moves.split():
        board.push(move)
    return board


teams = played("c2 -west a1h", size="5x5", teams=True, walls=2)
for value in [
    teams,
    played("b4h b2", size="4x5", variant="pinko-pallino", first="north"),
    played("c3", position="a1 / / c2 c5 / 3 12 / 1 / 5x5"),
    Record(teams, tags={"Event": "Café"}, comments=[(1, "good")], ending="aborted"),
    Record(played("e2 e8 e3h"), winner="south", ending="resignation"),
    Bot("easy", seed=2**64 - 1),
    next(read_records("e2 e8 e4")).error,
]:
    print(json.dumps({"stored": pickle.dumps(value).hex(), "facts": facts(value)}))
