"""The render modes that the two environments share."""

from ._errors import QuoridorError
from ._native import Board

MODES = ["ansi", "human"]


def checked(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise QuoridorError('`render_mode`: it is "ansi", "human" or None')
    return mode


def render(board: Board, mode: str | None) -> str | None:
    if mode == "human":
        print(board)
    return str(board) if mode == "ansi" else None
