from typing import Any


class QuoridorError(ValueError):
    """A value was refused, and nothing has changed.

    >>> try:
    ...     Board().push("castle")
    ... except QuoridorError as error:
    ...     error.code
    'not_a_move'
    """

    __module__ = "quoridor_rules"

    code: str
    """Names the cause. Unlike the message, it is the same in every release."""
    detail: dict[str, Any] | None
    """For an illegal move, what to highlight, such as `{"wall_crosses": "e3h"}`."""
    game: int | None = None
    """In a `VecEnv` or `Positions`, the game at fault."""

    def __init__(self, message: str, code: str = "bad_request", detail: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.detail = detail


class IllegalMoveError(QuoridorError):
    """The rules refuse a move."""

    __module__ = "quoridor_rules"


class RecordError(QuoridorError):
    """Why a game of a file is refused, and where.

    >>> error = next(read_records("e2 e8 e4")).error
    >>> error.code, error.line, error.column, error.ply
    ('no_pawn_to_jump', 1, 7, 3)
    """

    __module__ = "quoridor_rules"

    line: int
    """From 1."""
    column: int
    """In characters, from 1."""
    ply: int
    """The one that was to be read, from 1."""
    position: str | None
    """The position string of the game as far as it was read."""

    def __init__(
        self,
        message: str,
        code: str = "bad_request",
        detail: dict[str, Any] | None = None,
        line: int = 1,
        column: int = 1,
        ply: int = 1,
        position: str | None = None,
    ) -> None:
        super().__init__(message, code, detail)
        self.line = line
        self.column = column
        self.ply = ply
        self.position = position
