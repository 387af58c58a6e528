from typing import TypedDict


class Rules(TypedDict, total=False):
    """The keywords that choose a game. See `Board`."""

    size: str | None
    players: int | None
    teams: bool | None
    variant: str | None
    walls: int | None
    first: str | None
