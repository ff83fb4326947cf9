"""Yahtzee's rules as a pure library. The names exported here are the public ones."""

from yahtzee.errors import Illegal, Malformed, Refused, TooLarge
from yahtzee.game import Game
from yahtzee.merge import merge
from yahtzee.moves import Adjust, Announce, Roll, Score, Total, Undo
from yahtzee.record import dumps, loads
from yahtzee.rules import definition_of, score

__all__ = [
    "Adjust",
    "Announce",
    "Game",
    "Illegal",
    "Malformed",
    "Refused",
    "Roll",
    "Score",
    "TooLarge",
    "Total",
    "Undo",
    "definition_of",
    "dumps",
    "loads",
    "merge",
    "score",
]
