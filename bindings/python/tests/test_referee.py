import json
import pickle
import re

import numpy as np
import pytest
from helpers import CRATE_TESTS, refused

from quoridor_rules import Referee


def test_the_sessions_of_the_protocols_manual():
    manual = (CRATE_TESTS.parent / "docs/protocol.md").read_text("utf-8")
    games, compared = {}, set()
    for request, reply in re.findall(r"^> (\{.*)\n< (.*)", manual, re.MULTILINE):
        fields, expected = json.loads(request), json.loads(reply)
        op, name = fields.pop("op"), fields.pop("game", None)
        del fields["id"], expected["id"]
        if op == "create":
            games[name] = Referee(fields.pop("now"), fields)
        elif op == "restore":
            games[name] = Referee.restore(**fields)
        elif op == "drop":
            del games[name]
        elif op == "rematch":
            assert games[name].rematch(fields["now"]).view()["position"] == expected["position"]
        elif op == "snapshot":
            games[name].tick(**fields)
            assert games[name].snapshot() == expected["snapshot"]
        elif name in games:
            assert getattr(games[name], op)(**fields) == expected
            compared.add(op)
    assert compared >= {
        "move",
        "tick",
        "disconnect",
        "reconnect",
        "resign",
        "leave",
        "takeback",
        "state",
        "view",
    }


@pytest.mark.parametrize("name", ["snapshot-1.txt", "snapshot-2.txt"])
def test_the_crates_stored_snapshots_are_read(name):
    snapshot = json.loads((CRATE_TESTS / "golden" / name).read_text("utf-8").splitlines()[0].split("\t")[0])
    assert Referee.restore(snapshot, 10**6).snapshot() == snapshot


def test_a_snapshot_for_takebacks_gives_time_back():
    referee = Referee(0)
    referee.move(5000, "south", 1, "e2")
    restored = Referee.restore(referee.snapshot(for_takebacks=True), 0)
    assert restored.takeback(0)["clocks"]["south"] == 180_000


def test_a_rematch_outlives_its_game():
    referee = Referee(0, {"tags": {"Round": "1"}})
    rematch = referee.rematch(0, tags={"Round": "2"})
    assert referee.view()["tags"] == {"Round": "1"}
    del referee
    assert rematch.view()["tags"] == {"Round": "2"}


def test_numbers_as_python_has_them():
    firsts = [Referee(np.int64(5), {"seed": seed}).view()["turn"] for seed in range(20)]
    assert firsts == [Referee(5.0, {"seed": str(seed)}).view()["turn"] for seed in range(20)]
    assert set(firsts) == {"south", "north"}


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: Referee(0.5), "bad_request"),
        (lambda: Referee(0, {"clock": 5}), "bad_request"),
        (lambda: Referee(0, {"op": "version"}), "bad_request"),
        (lambda: Referee(0, {"seed": -1}), "bad_settings"),
        (lambda: Referee(0, {"first": "west"}), "bad_settings"),
        (lambda: Referee(0, {"position": "x"}), "bad_position"),
        (lambda: Referee(0).move(0, "south", 1, "castle"), "not_a_move"),
        (lambda: Referee.restore({"version": 99}, 0), "bad_snapshot"),
    ],
)
def test_faults_raise(call, code):
    with refused(code):
        call()


def test_it_is_not_pickled():
    with pytest.raises(TypeError, match="snapshot"):
        pickle.dumps(Referee(0))
