from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import check_buffer, checked_actions, in_game, one_for_each
from ._batched import Batched
from ._errors import QuoridorError
from ._native import Board, Store

_One = int | np.integer[Any]
_Many = slice | Sequence[int] | NDArray[np.integer[Any] | np.bool_]
_MAX_POSITIONS = 1 << 22


class Positions(Batched):
    """A batch of positions for tree search, with no opponent, no moves to take back and no automatic reset.

    The `boards` are of one size and number of players. Observations and actions are those of `VecEnv`, from
    the side of the player to move.

    It is indexed as a numpy array of one axis is. An int gives a `Board`. A slice, ints or a mask give a new
    batch, which is always a copy. Assign a batch of that length, or one `Board`, to store positions.

    >>> tree = Positions([Board()] * 4)
    >>> leaves = tree[[0, 0, 0]]
    >>> leaves.step([13, 81, 0], where=[True, True, False])
    >>> tree[1:] = leaves
    >>> tree.turns().tolist(), tree[2].walls
    ([0, 1, 1, 0], ['a1h'])
    """

    __module__ = "quoridor_rules"
    _DERIVED = (*Batched._DERIVED, "_store", "_places")

    def __init__(self, boards: Iterable[Board]) -> None:
        self._store = Store()
        for game, board in enumerate(boards):
            if not isinstance(board, Board):
                raise TypeError(f"`boards`: expected a Board for game {game}, not {type(board).__name__}")
            if game == 0:
                self._start = Board(board.position)
            elif board.observation_shape != self.observation_shape:
                raise in_game(game, f"`boards`: game {game} differs from game 0 in its size or players")
            _check_count("boards", game + 1)
            self._store.append(board)
        if not self._store:
            raise QuoridorError("`boards`: there must be at least one")

    def step(self, actions: ArrayLike, where: ArrayLike | None = None) -> None:
        """Plays an action in each position, or only in those at which `where` is true.

        If one is refused, as all are in a game that is won, none is played, and the error has the `game`.

        >>> batch = Positions([Board(" / / a8 e9 / 0 0 / 1"), Board()])
        >>> for _ in range(2):
        ...     batch.step(batch.action_masks()[:, :81].cumsum(1).argmax(1), where=batch.winners() < 0)
        >>> batch[0].winner, batch[1].pawn("north")
        ('south', 'e8')
        """
        checked, places = checked_actions(actions, len(self), self.num_actions), self._places
        if where is not None:
            mask = one_for_each("where", where, len(self))
            if mask.size and mask.dtype != np.bool_:
                raise TypeError(f"`where`: expected bools, not {mask.dtype}")
            places = places.compress(mask)
        self._store.step(checked, places)

    def observations(self, *, out: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """The planes of each position. `out` is a C-contiguous array to fill and return.

        >>> Positions([Board()] * 3).observations().shape
        (3, 8, 9, 9)
        """
        array = _buffer(out, (len(self), *self.observation_shape), np.uint8)
        self._store.write_observations(np.frombuffer(array, np.uint8))
        return array

    def action_masks(self, *, out: NDArray[np.bool_] | None = None) -> NDArray[np.bool_]:
        """True at each legal action, and so nowhere in a game that is won. `out` is as for `observations`.

        >>> Positions([Board(), Board(" / / a9 e9 / 0 0 / 2")]).action_masks().sum(axis=1).tolist()
        [131, 0]
        """
        array = _buffer(out, (len(self), self.num_actions), np.bool_)
        self._store.write_masks(np.frombuffer(array, np.uint8))
        return array

    def winners(self) -> NDArray[np.int8]:
        """Each `Board.winner` as a place in `seats`, or -1 for none. A team-mate sits two places on.

        >>> Positions([Board(), Board(" / / a8 e1 / 0 0 / 1")]).winners().tolist()
        [-1, 1]
        """
        return self._store.winners()

    def turns(self) -> NDArray[np.uint8]:
        """Each player to move, as a place in `seats`.

        >>> Positions([Board(), Board(first="north")]).turns().tolist()
        [0, 1]
        """
        return self._store.turns()

    def hashes(self) -> NDArray[np.uint64]:
        """Each `Board.position_hash`, for finding transpositions.

        >>> Positions([Board()]).hashes().tolist() == [Board().position_hash()]
        True
        """
        return self._store.hashes()

    def __len__(self) -> int:
        return len(self._store)

    def __iter__(self) -> Iterator[Board]:
        return (self[place] for place in range(len(self)))

    @overload
    def __getitem__(self, index: _One) -> Board: ...
    @overload
    def __getitem__(self, index: _Many) -> "Positions": ...
    def __getitem__(self, index: _One | _Many) -> "Board | Positions":
        places = self._places_at(index)
        if places.ndim == 0:
            return Board(self._store.position(places))
        gathered = Positions.__new__(Positions)
        gathered._start, gathered._store = self._start, self._store.gather(places)
        return gathered

    def __setitem__(self, index: _One | _Many, value: "Board | Positions") -> None:
        places = self._places_at(index).reshape(-1)
        if isinstance(value, Board):
            value = Positions([value])
        elif not isinstance(value, Positions):
            raise TypeError(f"expected a Board or Positions to store, not {type(value).__name__}")
        elif len(value) != len(places):
            raise QuoridorError(f"there are {len(value)} positions for {len(places)} places")
        if value.observation_shape != self.observation_shape:
            raise QuoridorError("the positions to store differ from these in their size or players")
        self._store.scatter(places, (value[:] if value._store is self._store else value)._store)

    def __repr__(self) -> str:
        return f"<Positions of {len(self)} games>"

    def __getstate__(self) -> dict[str, Any]:
        positions = [self._store.position(place) for place in range(len(self))]
        return super().__getstate__() | {"_positions": positions}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        boards = map(Board, vars(self).pop("_positions"))
        self._store = Positions(boards)._store if state["_positions"] else Store()
        if self._store and self[0].observation_shape != self.observation_shape:
            raise QuoridorError("the positions of this pickle do not fit its shape")

    @cached_property
    def _places(self) -> NDArray[np.uintp]:
        return np.arange(len(self), dtype=np.uintp)

    def _places_at(self, index: _One | _Many) -> NDArray[np.uintp]:
        try:
            places = self._places[index]
        except (ValueError, OverflowError) as error:
            raise IndexError(error) from None
        if places.ndim > 1:
            raise IndexError(f"the index has {places.ndim} axes, and a batch has one")
        _check_count("index", places.size)
        return places


def _check_count(field: str, count: int) -> None:
    if count > _MAX_POSITIONS:
        raise QuoridorError(f"`{field}`: a batch has at most {_MAX_POSITIONS} positions")


def _buffer(out: NDArray[Any] | None, shape: tuple[int, ...], dtype: type) -> NDArray[Any]:
    if out is None:
        return np.empty(shape, dtype)
    check_buffer("`out`", out, shape, np.dtype(dtype))
    return out
