from functools import cached_property
from typing import ClassVar

from ._native import Board
from ._stored import Stored
from ._symmetry import Symmetry


class Batched(Stored):
    """Many games whose arrays have the shapes of one board's."""

    _DERIVED: ClassVar[tuple[str, ...]] = ("symmetries",)
    _start: Board

    @property
    def observation_shape(self) -> tuple[int, int, int]:
        """The planes, ranks and files of one game."""
        return self._start.observation_shape

    @property
    def num_actions(self) -> int:
        """The squares, then the horizontal walls, then the vertical ones."""
        return self._start.num_actions

    @property
    def seats(self) -> tuple[str, ...]:
        """The players in turn order from South. Arrays give a seat as a place in this."""
        return self._start.seats

    @cached_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The identity, and for two players the mirror. See `Board.symmetries`."""
        return self._start.symmetries
