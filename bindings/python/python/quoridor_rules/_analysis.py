"""What the bot and the solver find, and how the native module's dictionaries become that."""

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Line:
    """A move, its score, and the play that the bot expects from that move on."""

    move: str
    score: dict[str, int]
    line: list[str]


@dataclass(frozen=True)
class Analysis:
    """What `Bot.analyse` found."""

    best_move: str
    score: dict[str, int]
    """For the side to move: `{"estimate": n}` in hundredths of a step, or `{"win": n}` or `{"loss": n}` in
    plies."""
    line: list[str]
    """The play that the bot expects, beginning with the best move."""
    depth: int
    """The plies of the last search that was finished."""
    nodes: int
    """The positions looked at."""
    lines: tuple[Line, ...] = ()
    """The best moves in order, if `lines` asked for them."""


@dataclass(frozen=True)
class Review:
    """A move beside the best one. Scores and chances are the player's, and a chance is from 0 to 1."""

    player: str
    move: str
    score: dict[str, int]
    chance: float
    best: str
    """The move itself, if none is better."""
    best_score: dict[str, int]
    best_chance: float
    mark: str | None
    """None, "inaccuracy", "mistake" or "blunder"."""
    lines: tuple[Line, ...]
    """The best lines, and then the move's own if it is not among them."""


@dataclass(frozen=True)
class Solution:
    """What `solve` has proven."""

    solved: bool
    """False if it gave up."""
    winner: str | None
    """None if neither can win, or if it is not solved."""
    plies: int | None
    """The length with best play, if that was found."""
    best_moves: list[str]
    """With `shortest`, the winner's quickest first moves or the loser's most stubborn, if they were found."""
    nodes: int


def _lines(found: dict[str, Any]) -> tuple[Line, ...]:
    return tuple(Line(**line) for line in found["lines"])


def analysis_with_lines(found: dict[str, Any] | None) -> Analysis | None:
    if found is None:
        return None
    lines = _lines(found)
    return Analysis(lines[0].move, lines[0].score, lines[0].line, found["depth"], found["nodes"], lines)


def analysis(found: dict[str, Any] | None) -> Analysis | None:
    whole = analysis_with_lines(found)
    return whole and replace(whole, lines=())


def review(found: dict[str, Any]) -> Review:
    fields: dict[str, Any] = found | {"lines": _lines(found)}
    return Review(**fields)


def reviews(found: list[dict[str, Any]]) -> list[Review]:
    return [review(each) for each in found]


def solution(found: dict[str, Any]) -> Solution:
    fields: dict[str, Any] = {"winner": None} | found
    return Solution(**fields)
