"""Checks on the arrays that callers give to a batch."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import QuoridorError

_LARGEST_ACTION = np.iinfo(np.int64).max


def as_array(field: str, values: ArrayLike) -> NDArray[Any]:
    try:
        return np.asarray(values)
    except ValueError as error:
        raise QuoridorError(f"`{field}`: {error}") from None


def one_for_each(field: str, values: ArrayLike, games: int) -> NDArray[Any]:
    array = as_array(field, values)
    if array.shape != (games,):
        raise _wrong_shape(f"`{field}`", array.shape, (games,))
    return array


def checked_actions(actions: ArrayLike, games: int, num_actions: int) -> NDArray[np.int64]:
    array = one_for_each("actions", actions, games)
    if array.dtype.kind != "i":
        for game, action in enumerate(array.tolist() if array.dtype.kind == "u" else _items(actions)):
            if isinstance(action, bool) or not hasattr(action, "__index__"):
                raise TypeError(f"`actions`: expected an int for game {game}, not {type(action).__name__}")
            if abs(int(action)) > _LARGEST_ACTION:
                raise in_game(game, f"game {game}: actions are below {num_actions}", "not_a_move")
    # A copy, which is aligned, and which neither `out` nor another thread can write.
    return np.array(array, dtype=np.int64)


def _items(actions: ArrayLike) -> list[Any]:
    """As they were given: one float or huge int among ints makes numpy change them all."""
    items: list[Any] = np.asarray(actions, dtype=object).tolist()
    return items


def check_buffer(field: str, array: object, shape: tuple[int, ...], dtype: np.dtype[Any]) -> None:
    if not isinstance(array, np.ndarray):
        raise TypeError(f"{field} must be a numpy array, not {type(array).__name__}")
    if array.shape != shape:
        raise _wrong_shape(field, array.shape, shape)
    if array.dtype != dtype:
        raise QuoridorError(f"{field} must hold {dtype}, not {array.dtype}")
    if not array.flags.carray:
        raise QuoridorError(f"{field} must be writable, aligned and C-contiguous")


def _wrong_shape(field: str, found: tuple[int, ...], expected: tuple[int, ...]) -> QuoridorError:
    message = f"{field} has the shape {found}, and must have {expected}"
    if len(found) != len(expected) or found[1:] != expected[1:]:
        return in_game(0, f"{message}: it does not fit game 0")
    game = min(found[0], expected[0])
    return in_game(game, f"{message}: there is {'nothing for' if found < expected else 'no'} game {game}")


def in_game(game: int, message: str, code: str = "bad_request") -> QuoridorError:
    error = QuoridorError(message, code)
    error.game = game
    return error
