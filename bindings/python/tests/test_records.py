import gzip
import io
import json
import os

import pytest
from helpers import CRATE_TESTS, every_game, played, random_game, refused

from quoridor_rules import Board, Record, read_records, write_records

TEXT = '[Event "Café"]\r\n1. e2 e8 {good} 2. e3h\r\n\r\n[Size "5x5"]\r\nc2 c4\r\n'
SAMPLES = [json.loads(line) for line in (CRATE_TESTS / "data/reading.jsonl").read_text("utf-8").splitlines()]


def records(source, **options):
    return [reading.record for reading in read_records(source, **options)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_source_reads_alike(tmp_path, encoding):
    expected = records(TEXT)
    assert [record.moves for record in expected] == [["e2", "e8", "e3h"], ["c2", "c4"]]
    assert (expected[0].tags, expected[0].comments) == ({"Event": "Café"}, [(2, "good")])

    path = tmp_path / "games.txt"
    path.write_bytes(TEXT.encode(encoding))
    with path.open("rb") as binary, path.open(encoding=encoding) as text:
        zipped = gzip.open(io.BytesIO(gzip.compress(path.read_bytes())))  # noqa: SIM115
        for source in [path, path.read_bytes(), binary, text, io.StringIO(TEXT), zipped]:
            assert records(source) == expected


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
def test_the_crates_samples(sample):
    flags = sample.get("flags", [])
    options = {name[2:].replace("-", "_"): value for name, value in zip(flags[::2], flags[1::2], strict=True)}
    readings = list(read_records(sample["text"], **options))
    if any(reading.error or reading.warnings for reading in readings):
        assert sample["message"]
    else:
        found, expected = [r.record for r in readings], [records(game)[0] for game in sample["games"]]
        assert [(r.start, r.moves, r.winner) for r in found] == [
            (r.start, r.moves, r.winner) for r in expected
        ]


def test_a_refused_game_does_not_stop_it():
    bad, good = read_records("1. e2 e8 2. e2h e2v\n\n1. d1")
    assert (bad.record, bad.error.code, bad.error.detail) == (None, "wall_crosses", {"wall_crosses": "e2h"})
    assert (bad.error.line, bad.error.column, bad.error.ply) == (1, 17, 4)
    assert Board(bad.error.position) == played("e2 e8 e2h")
    assert (good.record.moves, good.error) == (["d1"], None)


def test_games_come_before_their_stream_ends():
    reading_end, writing_end = os.pipe()
    with open(reading_end, "rb") as source, open(writing_end, "wb", buffering=0) as sink:
        sink.write(b"1. e2 e8 1-0\n\n" * 100)
        assert next(read_records(source)).record.winner == "south"


def test_a_files_own_exception_comes_through():
    class Failing:
        def read(self, size):
            raise ConnectionError("gone")

    with pytest.raises(ConnectionError, match="gone"):
        records(Failing())


def test_mistakes_are_raised_by_the_call(tmp_path):
    with pytest.raises(FileNotFoundError):
        read_records(tmp_path / "none.txt")
    with refused("bad_request", "Path"):
        read_records("games.txt")
    with refused("bad_request", "dialect"):
        read_records("e2", dialect="klingon")


def test_a_game_may_end_with_a_files_name():
    assert records("e2 e8 # from games.txt")[0].moves == ["e2", "e8"]


def test_rules_for_games_without_tags():
    assert records("c2", size="5x5")[0].board() == played("c2", size="5x5")


@every_game
@pytest.mark.parametrize("dialect", [None, "prefix", "glendenning"])
def test_what_is_written_is_read(tmp_path, options, dialect):
    *_, board = random_game(options)
    notes = {"tags": {"Event": 'a "b"\n]'}, "comments": [(0, "} é"), (1, "e2")]}
    written = [
        Record(board, **notes),
        Record(Board()),
        Record(board),
        Record(played("e2")),
        Record(played("d1")),
    ]
    write_records(tmp_path / "games.txt", written, dialect=dialect)
    assert records(tmp_path / "games.txt", dialect=dialect) == written


def test_a_file_can_be_rewritten_from_itself_and_survives_an_error(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("1. E2, E8")
    write_records(path, (reading.record for reading in read_records(path)))
    with pytest.raises(TypeError, match="Record"):
        write_records(path, [Record(Board()), None])
    assert path.read_text() == "e2 e8\n"


@pytest.mark.parametrize(
    ("notes", "code"),
    [
        ({"tags": {"Size": "5x5"}}, "bad_tag"),
        ({"tags": {"Event": "\ud800"}}, "bad_request"),
        ({"comments": [(1, "too late")]}, "bad_request"),
        ({"winner": "west"}, "wrong_result"),
        ({"winner": "south", "ending": "goal"}, "wrong_result"),
    ],
)
def test_refused_notes(notes, code):
    with refused(code):
        Record(Board(), **notes)
