"""What each release stored, in the crate's tests/golden, means today what it meant then."""

import json
import pickle

import pytest
from facts import facts
from helpers import CRATE_TESTS

from quoridor_rules import Referee


def every_line(name):
    lines = [
        pytest.param(json.loads(line), id=f"{path.parent.name}:{number}")
        for path in sorted(CRATE_TESTS.glob(f"golden/*/{name}"))
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    ]
    assert lines
    return pytest.mark.parametrize("line", lines)


@every_line("pickles.jsonl")
def test_pickles(line):
    today = json.loads(json.dumps(facts(pickle.loads(bytes.fromhex(line["stored"])))))
    assert {name: today[name] for name in line["facts"]} == line["facts"]


@every_line("snapshots.jsonl")
def test_the_crates_snapshots(line):
    view, then = Referee.restore(line["stored"], 0).view(), line["facts"]
    assert (view["position"], view["ply"]) == (then["record"]["position"], then["ply"])
    assert view["next_deadline"] == then["until_deadline"]
