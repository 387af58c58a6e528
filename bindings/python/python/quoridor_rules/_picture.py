"""A board as pixels, in the colours of `Board.svg`."""

import numpy as np
from numpy.typing import NDArray

from ._native import Board

# In pixels. The picture's sides come out even, as video encoders need.
_SQUARE, _GROOVE, _MARGIN, _PAWN_RADIUS = 36, 8, 28, 14
_PITCH = _SQUARE + _GROOVE

_PAPER, _WOOD, _WALL = (0xFB, 0xF7, 0xF0), (0xE8, 0xDC, 0xC8), (0x4A, 0x35, 0x20)
_PLAYERS = {
    "south": (0x00, 0x72, 0xB2),
    "west": (0x00, 0x9E, 0x73),
    "north": (0xD5, 0x5E, 0x00),
    "east": (0xCC, 0x79, 0xA7),
}


def picture(board: Board) -> NDArray[np.uint8]:
    """Rows of red, green and blue, with South at the bottom. Walls in hand lie at their owner's edge."""
    _, ranks, files = board.observation_shape
    height, width = (2 * _MARGIN + count * _PITCH - _GROOVE for count in (ranks, files))
    image = np.full((height, width, 3), _PAPER, np.uint8)

    def box(rank: int, file: int, up: int, right: int, high: int, wide: int) -> NDArray[np.uint8]:
        """Some pixels, measured from the south-west corner of a square."""
        return image[::-1][_MARGIN + rank * _PITCH + up :, _MARGIN + file * _PITCH + right :][:high, :wide]

    for rank, file in np.ndindex(ranks, files):
        box(rank, file, 0, 0, _SQUARE, _SQUARE)[:] = _WOOD
    planes = board.observation("south")
    for rank, file in np.argwhere(planes[0]):
        box(rank, file, _SQUARE, 0, _GROOVE, _PITCH + _SQUARE)[:] = _WALL
    for rank, file in np.argwhere(planes[1]):
        box(rank, file, 0, _SQUARE, _PITCH + _SQUARE, _GROOVE)[:] = _WALL

    offsets = np.arange(_SQUARE) - (_SQUARE - 1) / 2
    disc = np.hypot(offsets[:, None], offsets) <= _PAWN_RADIUS
    for player, pawns in zip(board.seats, planes[2::3], strict=True):
        for rank, file in np.argwhere(pawns):
            box(rank, file, 0, 0, _SQUARE, _SQUARE)[disc] = _PLAYERS[player]
        # Turned so that this player's edge is at the bottom. A hand too large for it is cut short.
        edge = np.rot90(image, list(_PLAYERS).index(player))[-_MARGIN + _GROOVE : -_GROOVE, _MARGIN:-_MARGIN]
        for wall in range(board.walls_left(player)):
            edge[:, wall * _GROOVE :][:, : _GROOVE // 2] = _PLAYERS[player]
    return image
