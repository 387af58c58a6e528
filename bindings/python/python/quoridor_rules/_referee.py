"""The referee: one game of a protocol host."""

import itertools
import json
import operator
import weakref
from collections.abc import Mapping
from typing import Any, NoReturn, Self

from ._errors import QuoridorError
from ._native import Host

_names = itertools.count()


class Referee:
    """Runs one online game: turns, retries, clocks and disconnections.

    It reads no clock. Each call takes `now`, in whole milliseconds from any zero, and returns the reply of
    `quoridor serve` as a dict, whose "next_deadline" says when to call `tick`. A refused event is a reply
    with "ok" false and an "error". Only arguments that make no sense raise.

    The `settings` are the protocol's: the rules and `position` as for `Board`, `seed`, `time_control`,
    `reconnect_grace`, `start`, `ply_cap`, `handicaps` and `tags`.

    >>> referee = Referee(0, {"time_control": {"initial": 60_000, "increment": 0}})
    >>> referee.move(1000, "south", 1, "e2")["next_deadline"]
    61000
    >>> referee.tick(61_000)["ended"]
    {'winner': 'south', 'ending': 'time', 'at': 61000}
    """

    __module__ = "quoridor_rules"

    def __init__(self, now: int, settings: Mapping[str, Any] | None = None) -> None:
        if not isinstance(settings, Mapping | None):
            raise TypeError(f"`settings`: expected a dict, not {type(settings).__name__}")
        fields = dict(settings or {})
        for name in ("op", "id", "game", "now", "seat"):
            if name in fields:
                raise QuoridorError(f"`{name}`: there is no such setting")
        # The protocol has it as a string, for JavaScript's sake.
        if hasattr(fields.get("seed"), "__index__"):
            if not 0 <= operator.index(fields["seed"]) < 1 << 64:
                raise QuoridorError("`seed`: it must be from 0 to 2**64 - 1", "bad_settings")
            fields["seed"] = _to_json(fields["seed"])
        self._join(Host())
        self._send("create", {**fields, "now": now})

    @classmethod
    def restore(cls, snapshot: Mapping[str, Any], now: int) -> Self:
        """Goes on from a snapshot, with the time that was left then. Every move is checked again.

        >>> Referee.restore(Referee(0).snapshot(), 5000).view()["next_deadline"]
        185000
        """
        referee = cls.__new__(cls)
        referee._join(Host())
        referee._ask("restore", snapshot=snapshot, now=now)
        return referee

    def move(self, now: int, seat: str, ply: int, move: str) -> dict[str, Any]:
        """Judges a move. `ply` is that of the last reply, and starts at 1: it tells a retry from a new move.

        >>> Referee(0).move(10, "north", 1, "e8")["error"]["code"]
        'out_of_turn'
        """
        return self._ask("move", now=now, seat=seat, ply=ply, move=move)

    def tick(self, now: int) -> dict[str, Any]:
        """Lets time pass.

        >>> Referee(0).tick(1000)["clocks"]
        {'south': 179000, 'north': 180000}
        """
        return self._ask("tick", now=now)

    def disconnect(self, now: int, seat: str) -> dict[str, Any]:
        """Starts a seat's time to reconnect. Its clock runs on.

        >>> Referee(0).disconnect(0, "north")["next_deadline"]
        30000
        """
        return self._ask("disconnect", now=now, seat=seat)

    def reconnect(self, now: int, seat: str) -> dict[str, Any]:
        """Ends a seat's time to reconnect."""
        return self._ask("reconnect", now=now, seat=seat)

    def leave(self, now: int, seat: str) -> dict[str, Any]:
        """A player has left the room, and loses by walkover.

        >>> Referee(0, {"players": 3}).leave(0, "west")["went_out"]
        ['west']
        """
        return self._ask("leave", now=now, seat=seat)

    def resign(self, now: int, seat: str) -> dict[str, Any]:
        """A player gives up.

        >>> Referee(0).resign(0, "south")["ended"]["winner"]
        'north'
        """
        return self._ask("resign", now=now, seat=seat)

    def abort(self, now: int) -> dict[str, Any]:
        """Ends the game with no winner.

        >>> Referee(0).abort(0)["ended"]["ending"]
        'aborted'
        """
        return self._ask("abort", now=now)

    def takeback(self, now: int, *, plies: int = 1, ply: int | None = None) -> dict[str, Any]:
        """Takes back moves, with their time. The reply's "ply" has gone up, not back.

        If `ply` is given it must be the game's next, which makes a retry safe.

        >>> Referee(0).takeback(0)["error"]["code"]
        'cannot_take_back'
        """
        return self._ask("takeback", now=now, plies=plies, ply=ply)

    def state(self, now: int) -> dict[str, Any]:
        """A tick, with everything about the game in the reply.

        >>> Referee(0).state(0)["distances"]
        {'south': 8, 'north': 8}
        """
        return self._ask("state", now=now)

    def view(self) -> dict[str, Any]:
        """The same as of the last event. No time passes.

        >>> Referee(0).view()["board"]["pawns"]
        {'south': 'e1', 'north': 'e9'}
        """
        return self._ask("view")

    def snapshot(self, *, for_takebacks: bool = False) -> dict[str, Any]:
        """The game as of the last event, to store as JSON. Rust, JavaScript and `quoridor serve` read it too.

        With `for_takebacks` it says what each move cost, so that time can be given back after a restore.

        >>> Referee(0).snapshot()["clocks"]
        [180000, 180000]
        """
        # Time never goes back, so the earliest there is lets none pass.
        snapshot: dict[str, Any] = self._ask("snapshot", now=0, for_takebacks=for_takebacks)["snapshot"]
        return snapshot

    def rematch(self, now: int, *, start: int | None = None, tags: Mapping[str, str] | None = None) -> Self:
        """A new game with these settings, in which the next player starts. `tags` replace the old ones.

        >>> Referee(0).rematch(0).view()["turn"]
        'north'
        """
        referee = type(self).__new__(type(self))
        referee._join(self._host)
        self._ask("rematch", now=now, new_game=referee._name, start=start, tags=tags)
        return referee

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Referee is stored or copied with snapshot() and Referee.restore()")

    def _join(self, host: Host) -> None:
        self._host = host
        self._name = str(next(_names))
        # Rematches share a host, which would otherwise keep every game of a series.
        weakref.finalize(self, host.answer, _to_json({"op": "drop", "game": self._name})).atexit = False

    def _ask(self, op: str, **fields: object) -> dict[str, Any]:
        return self._send(op, fields)

    def _send(self, op: str, fields: Mapping[str, object]) -> dict[str, Any]:
        request = _to_json({"op": op, "game": self._name, **fields})
        reply: dict[str, Any] = json.loads(self._host.answer(request))
        del reply["id"]
        # A verdict tells of the game. A fault in the request does not.
        if not reply["ok"] and "position" not in reply:
            raise QuoridorError(**reply["error"])
        return reply


def _to_json(value: object) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=_plain)
    except (ValueError, RecursionError) as error:
        raise QuoridorError(f"an argument cannot be written as JSON: {error}") from None


def _plain(value: Any) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "__index__"):
        return operator.index(value)
    raise TypeError(f"expected what JSON can hold, not {type(value).__name__}")
