from dataclasses import dataclass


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
