"""The render modes that the two environments share."""

import numpy as np
from numpy.typing import NDArray

from ._errors import QuoridorError
from ._native import Board
from ._picture import picture

MODES = ["ansi", "human", "rgb_array"]
FRAMES_A_SECOND = 2


def checked(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise QuoridorError('`render_mode`: it is "ansi", "human", "rgb_array" or None')
    return mode


def render(board: Board, mode: str | None) -> NDArray[np.uint8] | str | None:
    if mode == "rgb_array":
        return picture(board)
    if mode == "human":
        print(board)
    return str(board) if mode == "ansi" else None
