import secrets
from collections.abc import Mapping
from threading import Lock
from typing import Any, SupportsIndex, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import check_buffer, checked_actions
from ._batched import Batched
from ._errors import QuoridorError
from ._native import Batch, Board
from ._options import Rules

_Arrays = dict[str, NDArray[Any]]


class VecEnv(Batched):
    """Many games stepped by one call, with the GIL released.

    Observations and actions are from the side of the player who is to act. With no `opponent` the caller
    plays every seat, a ply a step. An `opponent` is "random" or a level of `Bot`. It plays all but the
    caller's `seat`, which unless given is drawn for each game. A bot looks at up to `nodes` positions a move:
    by default as many as its level allows, and for "master" 10,000.

    Each game begins with `opening_plies` random moves, or fewer if the next would win. It is truncated at
    `ply_cap` plies, those included: by default four for each square. `position` and the `rules` are as for
    `Board`. The same `seed` and actions give the same games, and so does a copy or a pickle.

    >>> env = VecEnv(64, size="5x5", walls=3, opponent="easy", seed=1)
    >>> observation, info = env.reset()
    >>> observation, reward, terminated, truncated, info = env.step(env.random_actions())
    >>> observation.shape, info["action_mask"].shape
    ((64, 8, 5, 5), (64, 57))
    """

    __module__ = "quoridor_rules"
    _DERIVED = (*Batched._DERIVED, "_batch", "_lock", "_num_envs", "_ply_cap", "_forms")

    def __init__(
        self,
        num_envs: int,
        *,
        opponent: str | int | None = None,
        seat: str | None = None,
        nodes: int | None = None,
        ply_cap: int | None = None,
        opening_plies: int = 0,
        seed: int | None = None,
        position: str | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        self._start = Board(position, **rules)
        self._terms: dict[str, Any] = {
            "num_envs": num_envs,
            "opponent": opponent,
            "seat": seat,
            "nodes": nodes,
            "ply_cap": ply_cap,
            "opening_plies": opening_plies,
        }
        self._make_batch(secrets.randbits(64) if seed is None else seed)

    def _make_batch(self, seed: int) -> None:
        self._batch = Batch(self._start, seed=seed, **self._terms)
        self._lock = Lock()
        # Kept here, since the batch cannot be asked while another thread steps it.
        self._num_envs = games = self._batch.num_envs
        self._ply_cap = self._batch.ply_cap
        self._forms: dict[str, tuple[tuple[int, ...], np.dtype[Any]]] = {
            "observation": ((games, *self.observation_shape), np.dtype(np.uint8)),
            "action_mask": ((games, self.num_actions), np.dtype(np.bool_)),
            "seat": ((games,), np.dtype(np.uint8)),
            "reward": ((games,), np.dtype(np.float32)),
            "terminated": ((games,), np.dtype(np.bool_)),
            "truncated": ((games,), np.dtype(np.bool_)),
        }

    @property
    def num_envs(self) -> int:
        """How many games there are."""
        return self._num_envs

    @property
    def ply_cap(self) -> int:
        """The plies, an opponent's included, after which a game is truncated."""
        return self._ply_cap

    def reset(
        self, *, seed: int | None = None, out: Mapping[str, NDArray[Any]] | None = None
    ) -> tuple[NDArray[np.uint8], _Arrays]:
        """Starts every game anew, and returns `observation, info`. See `step` for those and for `out`.

        >>> observation, info = VecEnv(2).reset(seed=7)
        >>> info["action_mask"].sum(axis=1).tolist()
        [131, 131]
        """
        arrays = self._arrays(out)
        with self._free_lock():
            self._batch.reset(seed, _flat(arrays))
        return arrays["observation"], _info(arrays)

    def step(
        self, actions: ArrayLike, *, out: Mapping[str, NDArray[Any]] | None = None
    ) -> tuple[NDArray[np.uint8], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], _Arrays]:
        """Plays an action in each game, and returns `observation, reward, terminated, truncated, info`.

        The reward is for whoever acted: 1 if their side has won, -1 if another has, and otherwise 0. `info`
        has "action_mask", and the "seat" whose side the observation is from.

        The step that ends a game returns its last observation. The next ignores that game's action, and
        returns the first of a new one, as Gymnasium's next-step mode does. Where the seat has no move
        because the game has ended, the mask allows every action.

        `out` maps any of "observation", "action_mask", "seat", "reward", "terminated" and "truncated" to a
        C-contiguous array to fill and return. The others are new arrays.

        If an action is refused no game is stepped, and the error has the `game`. Nor is any on Ctrl-C.

        >>> env = VecEnv(1, position=" / / a8 e9 / 0 0 / 1")
        >>> _ = env.reset()
        >>> _, reward, terminated, _, _ = env.step([env.board(0).action_of("a9")])
        >>> reward.tolist(), terminated.tolist()
        ([1.0], [True])
        """
        checked, arrays = checked_actions(actions, self._num_envs, self.num_actions), self._arrays(out)
        with self._free_lock():
            self._batch.step(checked, _flat(arrays))
        return (
            arrays["observation"],
            arrays["reward"],
            arrays["terminated"],
            arrays["truncated"],
            _info(arrays),
        )

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, each as likely as another. They follow from the seed.

        >>> env = VecEnv(3)
        >>> _, info = env.reset()
        >>> info["action_mask"][range(3), env.random_actions()].tolist()
        [True, True, True]
        """
        with self._free_lock():
            return self._batch.random_actions()

    def board(self, game: SupportsIndex) -> Board:
        """A copy of one game, with its moves, to look at or to record.

        >>> env = VecEnv(2)
        >>> _ = env.reset()
        >>> _ = env.step([13, 81])
        >>> env.board(1).move_stack
        ['a1h']
        """
        with self._free_lock():
            return self._batch.board(game)

    def __repr__(self) -> str:
        return f"<VecEnv of {self._num_envs} games>"

    def __getstate__(self) -> dict[str, Any]:
        with self._free_lock():
            return super().__getstate__() | {"_progress": self._batch.progress()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._make_batch(seed=0)
        self._batch.resume(vars(self).pop("_progress"))

    def _free_lock(self) -> Lock:
        if self._lock.locked():
            raise QuoridorError("this VecEnv is in another call: give each thread its own")
        return self._lock

    def _arrays(self, out: Mapping[str, NDArray[Any]] | None) -> _Arrays:
        if out is not None and not isinstance(out, Mapping):
            raise TypeError(f"`out`: expected a dict of arrays, not {type(out).__name__}")
        arrays = dict(out or {})
        for name, array in arrays.items():
            if not isinstance(name, str):
                raise TypeError(f"`out`: expected each key to be a str, not {type(name).__name__}")
            if name not in self._forms:
                raise QuoridorError(f"`out`: {name!r:.40} is not one of {', '.join(self._forms)}")
            check_buffer(f"`out`: {name}", array, *self._forms[name])
            for other in arrays:
                if other == name:
                    break
                if np.may_share_memory(array, arrays[other]):
                    raise QuoridorError(f"`out`: {name} shares memory with {other}")
        return {
            name: arrays[name] if name in arrays else np.empty(*form) for name, form in self._forms.items()
        }


def _flat(arrays: _Arrays) -> _Arrays:
    """Views of the same memory, with flags as bytes."""
    return {
        name: np.frombuffer(array, np.float32 if name == "reward" else np.uint8)
        for name, array in arrays.items()
    }


def _info(arrays: _Arrays) -> _Arrays:
    return {"action_mask": arrays["action_mask"], "seat": arrays["seat"]}
