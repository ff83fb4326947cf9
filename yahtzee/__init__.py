"""Yahtzee's rules as a pure library. The names exported here are the public ones."""

from yahtzee.errors import Illegal, Malformed, Refused, TooLarge
from yahtzee.game import Game
from yahtzee.moves import Announce, Roll, Score, Undo
from yahtzee.record import dumps, loads
from yahtzee.rules import score

__all__ = [
    "Announce",
    "Game",
    "Illegal",
    "Malformed",
    "Refused",
    "Roll",
    "Score",
    "TooLarge",
    "Undo",
    "dumps",
    "loads",
    "score",
]
