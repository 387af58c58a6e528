"""Files of games."""

import io
import os
from collections.abc import Generator, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import IO, Any, Unpack, cast

from ._errors import QuoridorError, RecordError
from ._native import Board, Reader, Record
from ._options import Rules

_CHUNK = 1 << 16
_FILE_ENDINGS = (".txt", ".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".pgn", ".md", ".log")


@dataclass(frozen=True)
class RecordWarning:
    """A place with two sensible readings. The message says which was taken, and how to choose.

    >>> next(read_records("Walls: 0\\ne2 e8")).warnings[0].code
    'ignored_rule'
    """

    code: str
    message: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message}"


@dataclass(frozen=True)
class Reading:
    """One game of a file: its `record`, or else the `error` for which it is refused."""

    record: Record | None
    error: RecordError | None
    warnings: list[RecordWarning]
    """Those whose cause is met here for the first time in the file."""


def read_records(
    source: str | bytes | os.PathLike[str] | IO[str] | IO[bytes],
    *,
    dialect: str | None = None,
    layout: str | None = None,
    moves_field: str = "moves",
    **rules: Unpack[Rules],
) -> Generator[Reading, None, None]:
    """Reads games one at a time from a `pathlib.Path`, an open file, or a str or bytes that holds them.

    It takes plain text, forum posts, tables and JSON. A refused game does not stop it.

    `dialect` is "modern" (the default), "glendenning", "prefix", "lode", "qf" or "northwest". `layout` says
    whether bare moves are a game for each of the "lines" or "paragraphs". `moves_field` names the column or
    field with the moves. The `rules`, as for `Board`, hold wherever a game's tags do not say otherwise.

    >>> [reading.record.moves for reading in read_records("1. e2 e8\\n\\n1. d1 e3h")]
    [['e2', 'e8'], ['d1', 'e3h']]
    """

    def readings() -> Generator[Reading | None, None, None]:
        with ExitStack() as stack:
            file = _open(source, stack)
            reader = Reader(lambda: _next_chunk(file), dialect, layout, moves_field, rules)
            yield None
            while found := reader.read():
                record, error, warnings = found
                yield Reading(record, error, [RecordWarning(**warning) for warning in warnings])

    # Started here, so that a missing file or a wrong option is raised by this call.
    started = readings()
    next(started)
    return cast("Generator[Reading, None, None]", started)


def write_records(
    target: os.PathLike[str] | str | IO[str], records: Iterable[Record], *, dialect: str | None = None
) -> None:
    """Writes games to a path, in UTF-8, or to an open text file. See `Record.to_text` for the dialects.

    A path is opened only once every record is text, so an error leaves the old file whole, and the records
    may be read from it.

    >>> import sys
    >>> write_records(sys.stdout, (reading.record for reading in read_records("1. E2, E8")))
    e2 e8
    """
    Record(Board()).to_text(dialect)  # A wrong dialect is refused even with no records.
    texts = (_to_text(record, dialect) for record in records)
    if isinstance(target, str | os.PathLike):
        whole = list(texts)
        with open(target, "w", encoding="utf-8", newline="\n") as file:
            file.writelines(whole)
    elif hasattr(target, "write"):
        for text in texts:
            target.write(text)
    else:
        raise TypeError(f"`target`: expected a path or a text file, not {type(target).__name__}")


def _to_text(record: Record, dialect: str | None) -> str:
    if not isinstance(record, Record):
        raise TypeError(f"`records`: expected each to be a Record, not {type(record).__name__}")
    text = record.to_text(dialect)
    return text + ("\n\n" if "\n" in text else "\n")


def _open(source: object, stack: ExitStack) -> Any:
    if isinstance(source, str):
        if source[-8:].lower().endswith(_FILE_ENDINGS) and len(source.split(maxsplit=1)) == 1:
            raise QuoridorError("`source`: a str holds the games themselves, so give a file as Path(name)")
        return io.BytesIO(_encode(source))
    if isinstance(source, bytes | bytearray | memoryview):
        return io.BytesIO(source)
    if isinstance(source, os.PathLike):
        return stack.enter_context(open(source, "rb"))
    if hasattr(source, "read"):
        return source
    raise TypeError(f"`source`: expected a path, a file, a str or bytes, not {type(source).__name__}")


def _next_chunk(file: Any) -> bytes:
    chunk: str | bytes
    # From a pipe, `read` would wait for a whole chunk, and hold back the games that have come.
    if isinstance(file, io.TextIOBase):
        chunk = file.readline(_CHUNK)
    elif isinstance(file, io.BufferedReader):
        chunk = file.read1(_CHUNK)
    else:
        chunk = file.read(_CHUNK)
    return _encode(chunk) if isinstance(chunk, str) else chunk


def _encode(text: str) -> bytes:
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        raise QuoridorError("`source`: it has a lone surrogate", "not_text") from None
