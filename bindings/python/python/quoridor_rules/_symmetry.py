from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import as_array
from ._errors import QuoridorError


class Symmetry:
    """A flip of the board that keeps the game and the mover the same: one of `Board.symmetries`.

    Its methods take one item or a batch with any leading axes, and return a new array of the same type.

    >>> identity, mirror = Board().symmetries
    >>> board = Board(" / / d1 e9 / 10 10 / 1")
    >>> image = Board(" / / f1 e9 / 10 10 / 1")
    >>> bool((mirror.observations(board.observation()) == image.observation()).all())
    True
    >>> bool((mirror.policies(board.action_mask()) == image.action_mask()).all())
    True
    """

    __module__ = "quoridor_rules"

    name: str
    """Either "identity" or "mirror", in which west and east change places."""

    def __init__(
        self, name: str, shape: tuple[int, int, int], entries: Sequence[int], actions: Sequence[int]
    ) -> None:
        self.name = name
        self._shape = shape
        self._entries = np.array(entries)
        self._actions = np.array(actions)

    def observations(self, observations: ArrayLike) -> NDArray[Any]:
        """The images of observations."""
        batch = _ending_in("observations", observations, self._shape)
        rows = batch.reshape(*batch.shape[:-3], len(self._entries))
        return rows.take(self._entries, axis=-1).reshape(batch.shape)

    def policies(self, policies: ArrayLike) -> NDArray[Any]:
        """The images of anything with a value for each action: policies, logits or masks."""
        return _ending_in("policies", policies, self._actions.shape).take(self._actions, axis=-1)

    def __repr__(self) -> str:
        return f"<Symmetry {self.name}>"


def _ending_in(field: str, values: ArrayLike, shape: tuple[int, ...]) -> NDArray[Any]:
    array = as_array(field, values)
    if array.shape[-len(shape) :] != shape:
        raise QuoridorError(f"`{field}`: the shape is {array.shape}, and must end in {shape}")
    return array
