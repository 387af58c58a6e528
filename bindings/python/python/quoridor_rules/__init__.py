"""The rules of the board game Quoridor, for servers and learners.

>>> board = Board()
>>> board.push("e2")
>>> board.turn, len(board.legal_moves), board.distance("south")
('north', 131, 7)

`Board` is a game, `Bot` plays and reviews, `solve` gives exact answers, and `Referee` runs clocks and
connections. `read_records` and `write_records` handle files of games.
`VecEnv` steps many games at once, and `Positions` is a batch for tree search. The modules
`quoridor_rules.gymnasium` and `quoridor_rules.pettingzoo` have environments for those libraries.
"""

from ._analysis import Analysis, Line, Review, Solution
from ._errors import IllegalMoveError, QuoridorError, RecordError
from ._native import Board, Bot, LegalMoves, Record, chance, solve
from ._positions import Positions
from ._records import Reading, RecordWarning, read_records, write_records
from ._referee import Referee
from ._symmetry import Symmetry
from ._vec_env import VecEnv

__all__ = [
    "Analysis",
    "Board",
    "Bot",
    "IllegalMoveError",
    "LegalMoves",
    "Line",
    "Positions",
    "QuoridorError",
    "Reading",
    "Record",
    "RecordError",
    "RecordWarning",
    "Referee",
    "Review",
    "Solution",
    "Symmetry",
    "VecEnv",
    "chance",
    "read_records",
    "solve",
    "write_records",
]
